#pragma once

#include <wend/base/function_ref.hpp>
#include <wend/core/archive.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// How some sliced work has been done so far: how many steps, in which states of the scene. A search or a flood is
/// saved as its question and this, and is restored by doing it again. So a snapshot holds none of its scratch memory,
/// which would be large, could not be checked, and would tie the format to the algorithm.
class Journal {
public:
    explicit Journal(Memory memory) : entries_{memory}, scenes_{memory} {}

    bool empty() const { return entries_.empty(); }
    void clear() {
        entries_.clear();
        scenes_.clear();
    }
    void note(const Scene& scene, std::size_t steps);
    /// More steps, in which the scene was not looked at. It must not be empty.
    void extend(std::size_t steps) { entries_.back().steps += steps; }

    void fields(Archive& archive);
    /// Calls `work(steps)` for each entry, with the scene as it then was. Afterwards that is as it is now.
    void replay(Archive& archive, const Scene& scene, FunctionRef<void(std::size_t)> work) const;

private:
    struct Entry {
        std::uint64_t revision = 0;
        std::uint64_t steps = 0;
        std::uint64_t end = 0;  ///< Of its bytes in `scenes_`.
    };

    std::pmr::vector<Entry> entries_;
    std::pmr::vector<std::byte> scenes_;
};

}  // namespace wend
