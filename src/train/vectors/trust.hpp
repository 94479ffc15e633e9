#pragma once

#include "train/tuning.hpp"

namespace textlogit {

/// Lets tuning choose how far to trust the word vectors beside the n-grams, and at which C, where
/// there are rows enough to tell; and sets what holds where there are too few to tune on at all.
void addTrusts(const Recipe& recipe, const FeatureMatrix& matrix, const Rows& rows,
               const Header& model, Choices& choices);

/// Whether Naive Bayes has anything to add to vectors. With few rows a label it favours the labels
/// that happen to have more, and it cannot weigh the off-topic rows that teach a fallback.
bool blendsBesideVectors(const Rows& rows, const Header& model, bool hasFallback);

}  // namespace textlogit
