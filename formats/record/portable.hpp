#pragma once

#include <string_view>

#include <wend/record/record.hpp>

namespace wend::record {

/// Respells the record's paths from its source's folder, so that the baked file is the same wherever the source lies
/// and however it was named on the command line.
///
/// - A file that was sought in vain in a folder above becomes `**/NAME`: there is none in any folder above.
/// - If the source was the only file read, `*` stands for its name, up to the first dot.
Record make_portable(Record record);

/// The reverse, for a source that is now at `source`.
Record anchor(Record record, std::string_view source);

}  // namespace wend::record
