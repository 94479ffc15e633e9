#pragma once

#include <memory>

#include "train/vectors/folding.hpp"
#include "wasm/boundary.hpp"

namespace textlogit {

/// The tables that JavaScript has joined. A draft's model may outlive JavaScript's hold on them.
struct Tables {
  std::shared_ptr<WordVectors> vectors;
};

/// A folding as plain data, which can go to another instance.
val toObject(const Folding& folding);
Folding foldingFrom(const val& object);

}  // namespace textlogit
