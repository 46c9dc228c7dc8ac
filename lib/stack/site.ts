import { Aws, Duration, RemovalPolicy } from 'aws-cdk-lib';
import {
  AllowedMethods,
  CachePolicy,
  Distribution,
  HeadersFrameOption,
  HeadersReferrerPolicy,
  OriginRequestPolicy,
  ResponseHeadersPolicy,
  ViewerProtocolPolicy,
} from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { API_SCOPE, RESOURCE_SERVER } from '../api/contract/access.js';
import { contentSecurityPolicy, type PageConfig } from '../api/contract/page.js';
import { packagePath } from '../package-path.js';
import type { Api } from './api.js';
import type { Data } from './data.js';
import { logGroup } from './functions.js';
import type { SignIn } from './sign-in.js';

/** The dashboard's files and the API, under one URL. */
export class Site extends Construct {
  readonly url: string;

  constructor(scope: Construct, id: string, { api, data, signIn }: { api: Api; data: Data; signIn: SignIn }) {
    super(scope, id);
    const files = new Bucket(this, 'Files', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    const policy = contentSecurityPolicy([`https://${data.bucket.bucketRegionalDomainName}`, signIn.origin]);
    const headers = new ResponseHeadersPolicy(this, 'Headers', {
      securityHeadersBehavior: {
        contentSecurityPolicy: { contentSecurityPolicy: policy, override: true },
        strictTransportSecurity: { accessControlMaxAge: Duration.days(365), override: true },
        contentTypeOptions: { override: true },
        frameOptions: { frameOption: HeadersFrameOption.DENY, override: true },
        referrerPolicy: { referrerPolicy: HeadersReferrerPolicy.NO_REFERRER, override: true },
      },
    });
    const distribution = new Distribution(this, 'Distribution', {
      defaultRootObject: 'index.html',
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(files),
        viewerProtocolPolicy: ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        responseHeadersPolicy: headers,
      },
      additionalBehaviors: {
        '/api/*': {
          origin: new HttpOrigin(`${api.httpApi.apiId}.execute-api.${Aws.REGION}.${Aws.URL_SUFFIX}`),
          viewerProtocolPolicy: ViewerProtocolPolicy.HTTPS_ONLY,
          allowedMethods: AllowedMethods.ALLOW_ALL,
          cachePolicy: CachePolicy.CACHING_DISABLED,
          originRequestPolicy: OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
        },
      },
    });
    this.url = `https://${distribution.distributionDomainName}/`;

    const clientId = signIn.addPage(this.url).userPoolClientId;
    const config: PageConfig = {
      signIn: { origin: signIn.origin, clientId, scope: `${RESOURCE_SERVER}/${API_SCOPE}` },
    };
    // CloudFront revalidates each request against the bucket, so a deploy needs no invalidation.
    new BucketDeployment(this, 'Deployment', {
      sources: [Source.asset(packagePath('dist', 'dashboard')), Source.jsonData('config.json', config)],
      destinationBucket: files,
      cacheControl: [CacheControl.noCache()],
      logGroup: logGroup(this, 'DeploymentLogs'),
    });
  }
}
