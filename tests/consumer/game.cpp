#include <cstdlib>

#include <wend/base/files.hpp>
#include <wend/wend.hpp>

int main() {
    const auto bytes = wend::read_file("no such level.wend", 1024);
    return !bytes && bytes.error().code == wend::ErrorCode::io ? EXIT_SUCCESS : EXIT_FAILURE;
}
