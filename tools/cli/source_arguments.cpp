#include "source_arguments.hpp"

namespace wend::cli {

void add_source_options(Options& options, source::ReadOptions& into) {
    options.values({"--solid", "RULE", "What is a wall in a Tiled or LDtk map, as in layer:Walls; may be repeated"},
                   into.solid, read_text);
    options.value({"--level", "NAME", "The one level or world to take from an LDtk project"}, into.level, read_text);
}

}  // namespace wend::cli
