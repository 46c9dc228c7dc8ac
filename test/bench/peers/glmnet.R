# `glmnet.R paths TABLE` times the LASSO and ridge paths; `glmnet.R nested FOLDS` runs the paper's recipe on each fold.
suppressMessages({library(glmnet); library(jsonlite)})
arguments <- commandArgs(trailingOnly = TRUE)
input <- fromJSON(arguments[2], simplifyDataFrame = FALSE)
set.seed(1)

matrixOf <- function(table) {
  sparseMatrix(i = table$ids, p = table$offsets, x = table$values, dims = c(table$width, length(table$offsets) - 1), index1 = FALSE)
}
milliseconds <- function(work) 1000 * system.time(work)[["elapsed"]]

path <- function(alpha) {
  x <- matrixOf(input$table)
  y <- input$labels
  fit <- glmnet(x, y, family = "binomial", alpha = alpha)
  times <- replicate(input$runs, milliseconds(glmnet(x, y, family = "binomial", alpha = alpha)))
  beta <- as.matrix(fit$beta) * sqrt(pmax(colMeans(x^2) - colMeans(x)^2, 0))
  logOdds <- predict(fit, x)
  penalty <- alpha * colSums(abs(beta)) + (1 - alpha) * colSums(beta^2) / 2
  list(times = times, objectives = unname(colMeans(log1p(exp(logOdds)) - y * logOdds) + fit$lambda * penalty))
}

nested <- function(fold) {
  x <- matrixOf(fold$table)
  time <- milliseconds({
    selected <- which(coef(cv.glmnet(x, fold$labels, family = "binomial"), s = "lambda.min")[-1] != 0)
    ridge <- cv.glmnet(x[, selected], fold$labels, family = "binomial", alpha = 0)
    logOdds <- predict(ridge, matrixOf(fold$tested)[, selected, drop = FALSE], s = "lambda.min")
  })
  list(time = unbox(time), logOdds = as.vector(logOdds))
}

cat(toJSON(if (arguments[1] == "paths") list(lasso = path(1), ridge = path(0)) else lapply(input, nested), digits = NA))
