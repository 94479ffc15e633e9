#pragma once

#include <memory>

#include "learn/solver.hpp"

namespace textlogit {

/// Multinomial Naive Bayes with `alpha` added to each count, written as a linear model:
/// the intercept is log P(class), and a column's weight is log P(column | class).
/// Each sigmoid output is a model of its own, with the classes "on" and "off".
/// No value may be negative, and the intercept's must be 1. There is no penalty.
std::unique_ptr<Solver> makeNaiveBayes(const Design& design, const Targets& targets, double alpha);

}  // namespace textlogit
