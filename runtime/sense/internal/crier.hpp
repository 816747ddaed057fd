#pragma once

#include "lookout.hpp"
#include "propagation.hpp"

namespace wend {

/// Offers each source to the observers in its range.
class Crier {
public:
    Crier(Cast& cast, Attention& attention, Lookout& lookout, const SenseSettings& settings, Memory memory);

    /// Fills in a source from its kind, with a new cause.
    void describe(const InterestSource& given, LiveSource& source);
    /// As it would be for one who was right on it.
    Interest interest_in(const LiveSource& source, SourceHandle handle) const;

    void update(double dt);
    Verdict why(std::uint32_t slot, SourceHandle handle);
    Propagation& sound() { return sound_; }
    void fields(Archive& archive);

private:
    struct Perception {
        std::uint32_t slot = 0;
        std::uint32_t noticer = no_index;  ///< Its place among the source's.
        Interest interest;
    };

    void begin_pass(LiveSource& source);
    bool concerns(const LiveSource& source, std::uint32_t slot) const;
    bool is_its_own(const LiveSource& source, std::uint32_t slot) const;
    /// Whether it has noticed the source already, and that has not moved from where it is minding it.
    bool is_old_news(SourceHandle handle, std::uint32_t slot) const;
    bool has_taken_up(const LiveSource& source, std::uint32_t noticer) const;
    std::uint32_t noticer_of(std::uint32_t slot) const;
    void show(SourceHandle handle);
    /// Returns whether it took a propagation.
    bool sound_off(SourceHandle handle);
    Heard heard_straight(const LiveSource& source, std::uint32_t slot) const;
    bool is_in_earshot(double distance, double range) const;
    void join_causes(LiveSource& source, std::size_t first_perception);
    void offer(const Perception& perception);
    Verdict why_heard(const LiveSource& source, std::uint32_t slot);

    Cast& cast_;
    Attention& attention_;
    Lookout& lookout_;
    SenseSettings settings_;
    Propagation sound_;
    std::pmr::vector<SourceHandle> sounds_due_;

    std::pmr::vector<std::uint32_t> listeners_;
    std::pmr::vector<Position> ears_;
    std::pmr::vector<Heard> heard_;
    std::pmr::vector<Perception> perceptions_;
    std::uint64_t pass_ = 0;
};

}  // namespace wend
