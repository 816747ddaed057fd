#include "fonts.hpp"

#include <vector>

#include <fontconfig/fontconfig.h>
#include <imgui.h>
#include <imgui_freetype.h>
#include <imgui_internal.h>

#include <wend/editor/document/disk.hpp>

namespace wend::editor {

/// The system's fonts, the best first.
class Fonts::Finder {
public:
    Finder() : regular_{sorted("Inter,sans-serif:lang=en")}, strong_{sorted("Inter,sans-serif:semibold:lang=en")} {}

    /// With no file, if none has the character.
    Face face_for(char32_t character, bool is_strong) const {
        const FcFontSet* const fonts = (is_strong ? strong_ : regular_).get();
        for (FcPattern* const font :
             std::span{fonts ? fonts->fonts : nullptr, fonts ? static_cast<std::size_t>(fonts->nfont) : 0}) {
            FcCharSet* characters = nullptr;
            FcChar8* file = nullptr;
            FcBool is_outline = FcFalse;
            Face face;
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
            FcPatternGetString(font, FC_FILE, 0, &file);
            FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
            FcPatternGetInteger(font, FC_INDEX, 0, &face.index);
            if (!characters || !file || !is_outline || !FcCharSetHasChar(characters, character)) continue;
            face.file = reinterpret_cast<const char*>(file);
            return face;
        }
        return {};
    }

private:
    using Set = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

    static Set sorted(const char* wish) {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern{
            FcNameParse(reinterpret_cast<const FcChar8*>(wish)), FcPatternDestroy};
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        return {FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result), FcFontSetDestroy};
    }

    Set regular_;
    Set strong_;
};

Fonts::Fonts() : finder_{std::make_unique<Finder>()}, extras_{U'…', U'—', U'�'} {}
Fonts::~Fonts() = default;

void Fonts::need(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        unsigned character = static_cast<unsigned char>(text[at]);
        at += character < 0x80 ? 1
                               : static_cast<std::size_t>(
                                     std::max(ImTextCharFromUtf8(&character, &text[at], text.data() + text.size()), 1));
        if (character > 0xFF && extras_.insert(character).second) is_stale_ = true;
    }
}

ImFont* Fonts::add(const Face& face, float pixels, const unsigned short* ranges, bool merges) {
    const auto [file, is_new] = files_.try_emplace(face.file);
    if (is_new) file->second = read_whole(face.file).value_or("");
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    if (file->second.empty()) return merges ? nullptr : atlas.AddFontDefault(&config);
    config.FontDataOwnedByAtlas = false;
    config.FontNo = face.index;
    config.MergeMode = merges;
    return atlas.AddFontFromMemoryTTF(file->second.data(), static_cast<int>(file->second.size()), pixels, &config,
                                      ranges);
}

bool Fonts::refresh(float pixels) {
    if (!std::exchange(is_stale_, false) && pixels == pixels_) return false;
    pixels_ = pixels;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;

    std::map<std::pair<bool, Face>, std::vector<ImWchar>> ranges;
    for (const bool is_strong : {false, true}) {
        for (const char32_t character : extras_) {
            std::vector<ImWchar>& pairs = ranges[{is_strong, finder_->face_for(character, is_strong)}];
            pairs.insert(pairs.end(), 2, static_cast<ImWchar>(character));
        }
        strong_ = add(finder_->face_for('a', is_strong), pixels, atlas.GetGlyphRangesDefault(), false);
        for (auto& [key, pairs] : ranges) {
            if (key.first != is_strong) continue;
            pairs.push_back(0);
            add(key.second, pixels, pairs.data(), true);
        }
    }
    if (!atlas.Build()) {
        atlas.Clear();
        strong_ = add({}, pixels, nullptr, false);
        atlas.Build();
    }
    return true;
}

}  // namespace wend::editor
