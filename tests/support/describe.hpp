#pragma once

#include <gtest/gtest.h>

#include <wend/base/position.hpp>

namespace wend::test {

/// For `SCOPED_TRACE`.
inline testing::Message describe(const Position& from, const Position& to) {
    return testing::Message() << from.x << "," << from.y << "," << from.floor.index << " to " << to.x << "," << to.y
                              << "," << to.floor.index;
}

}  // namespace wend::test
