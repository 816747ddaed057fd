#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

struct ImFont;

namespace wend::editor {

/// The interface's type. A glyph is drawn into the atlas only once some text has needed it, from whichever of the
/// system's fonts has it, so any script shows and yet starting takes no time.
class Fonts {
public:
    Fonts();
    ~Fonts();

    /// `text` will show whole from the next frame on.
    void need(std::string_view text);
    bool is_stale() const { return is_stale_; }
    /// Between frames. Returns whether the atlas has changed.
    bool refresh(float pixels);

    ImFont* strong() const { return strong_; }

private:
    struct Face {
        std::string file;
        int index = 0;

        friend auto operator<=>(const Face&, const Face&) = default;
    };
    class Finder;

    ImFont* add(const Face& face, float pixels, const unsigned short* ranges, bool merges);

    std::unique_ptr<Finder> finder_;
    std::map<std::string, std::string> files_;  ///< Their bytes, by path.
    std::set<char32_t> extras_;                 ///< Beyond Latin-1.
    float pixels_ = 0;
    bool is_stale_ = true;
    ImFont* strong_ = nullptr;
};

}  // namespace wend::editor
