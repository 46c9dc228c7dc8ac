#!/bin/sh
# Remakes the binary files in test/fixtures/intake from the sources beside this script, with LibreOffice, qpdf,
# pdftoppm and ImageMagick. The reports in them are fictional.
set -eu
cd "$(dirname "$0")"
out=../../test/fixtures/intake
profile=$(mktemp -d)
trap 'rm -rf "$profile"' EXIT
convert() { soffice "-env:UserInstallation=file://$profile" --headless --convert-to "$1" --outdir "$out" "$2"; }

convert docx report.fodt
convert doc report.fodt
# A PDF would show the tracked deletion, struck through.
sed 's/<text:change text:change-id="removed"\/>//' report.fodt >"$profile/report.fodt"
convert pdf "$profile/report.fodt"
convert xlsx corpus.fods
# Semicolons and Windows-1252, as Excel saves CSV in Spain and Italy.
convert 'csv:Text - txt - csv (StarCalc):59,34,1' corpus.fods
qpdf --encrypt secret secret 256 -- "$out/report.pdf" "$out/encrypted.pdf"
pdftoppm -r 20 -gray -png -singlefile "$out/report.pdf" "$out/scan"

for format in doc docx odt rtf; do convert "$format" form.fodt; done
# As a phone stores a photograph: on its side, and darker towards one end.
command convert -size 1000x -font Liberation-Serif -pointsize 30 -bordercolor white caption:"$(cat story.txt)" -border 60 \
  \( +clone -sparse-color barycentric '0,0 white 1100,0 gray45' \) -compose multiply -composite \
  -colorspace gray -rotate -90 -strip -quality 55 "$out/sideways.jpg"

# The demo's scan: black and white at 200 dpi, and a little askew.
soffice "-env:UserInstallation=file://$profile" --headless --infilter='Text (encoded):UTF8,LF,Liberation Serif' \
  --convert-to pdf --outdir "$profile" example-scan.txt
pdftoppm -r 200 -gray -singlefile "$profile/example-scan.pdf" "$profile/page"
command convert "$profile/page.pgm" -rotate 0.6 -threshold 65% -strip ../../examples/reports/navaja-estacion.png
