#pragma once

#include <wend/nav/path_options.hpp>

namespace wend::test {

/// The same options, for a path on the navgraph.
inline PathOptions on_graph(PathOptions options = {}) {
    options.via = Via::graph;
    return options;
}

}  // namespace wend::test
