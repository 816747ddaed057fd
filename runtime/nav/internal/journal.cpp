#include "journal.hpp"

#include "budget.hpp"

namespace wend {

// NOLINTBEGIN(cppcoreguidelines-pro-type-const-cast): saving only reads, and a scene that is really const never changes
void Journal::note(const Scene& scene, std::size_t steps) {
    if (entries_.empty() || entries_.back().revision != scene.revision()) {
        Archive archive{scenes_, Archive::Purpose::save};
        const_cast<Scene&>(scene).fields(archive);
        entries_.push_back({scene.revision(), 0, scenes_.size()});
    }
    entries_.back().steps += steps;
}

void Journal::fields(Archive& archive) {
    archive.list(entries_, [&](Entry& entry) {
        archive(entry.revision, entry.steps);
        if (!archive.is_hashing()) archive(entry.end);
    });
    if (archive.is_hashing()) return;
    scenes_.resize(archive.count(scenes_.size()));
    archive.bytes(scenes_);
    archive.require(
        std::ranges::is_sorted(entries_, {}, &Entry::end) && (empty() || entries_.back().end == scenes_.size()),
        "a bad journal");
}

void Journal::replay(Archive& archive, const Scene& scene, FunctionRef<void(std::size_t)> work) const {
    auto& changing = const_cast<Scene&>(scene);
    std::pmr::vector<std::byte> present{scenes_.get_allocator()};
    std::size_t start = 0;
    for (const Entry& entry : entries_) {
        if (archive && entry.revision != scene.revision()) {
            if (present.empty()) {
                Archive now{present, Archive::Purpose::save};
                changing.fields(now);
            }
            Archive then{std::span{scenes_}.subspan(start, static_cast<std::size_t>(entry.end) - start)};
            changing.fields(then);
            archive.require(then && scene.revision() == entry.revision, "a bad scene in a journal");
        }
        if (archive) work(static_cast<std::size_t>(std::min<std::uint64_t>(entry.steps, Budget::unlimited)));
        start = static_cast<std::size_t>(entry.end);
    }
    if (present.empty()) return;
    Archive now{present};
    changing.fields(now);
}
// NOLINTEND(cppcoreguidelines-pro-type-const-cast)

}  // namespace wend
