#include "train/blend.hpp"

#include "learn/dual_solver.hpp"

namespace textlogit {

Steps blendNaiveBayes(const FeatureMatrix& matrix, double share, Solver& solver) {
  const SparseRows& naive = matrix.naiveBayes();
  if (naive.items.empty() || share == 0) co_return;
  LazyWeights& weights = static_cast<DualSolver&>(solver).weights();
  // The last list is that of the rows without a label.
  const std::size_t labels = naive.size() - 1;
  co_yield pacedLoop(0, labels, [&](std::size_t label) {
    const bool isBinary = labels == 2;
    weights.add(isBinary ? 0 : label, naive[label],
                static_cast<float>(isBinary && label == 0 ? -share : share));
    return 4 * naive[label].size();
  });
  weights.syncAll();
}

}  // namespace textlogit
