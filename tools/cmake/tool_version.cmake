# Writes OUTPUT, which defines the tool's version: RELEASE, and a digest of the files that the file LIST names. Between
# releases only the digest tells a baked file that the code which made it has changed.
file(STRINGS "${LIST}" files ENCODING UTF-8)
set(digest "")
foreach(path IN LISTS files)
    file(READ "${path}" text)  # this drops carriage returns, so every checkout agrees
    string(SHA256 digest "${digest}${text}")
endforeach()
string(SUBSTRING ${digest} 0 12 digest)
file(WRITE "${OUTPUT}" "#include <string_view>
namespace wend::record {
extern const std::string_view tool_version = \"${RELEASE}+${digest}\";
}
")
