#pragma once

#include <optional>

#include <wend/core/handle.hpp>
#include <wend/nav/path_options.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// While all three have work they share the budget 16 : 4 : 1, so none starves.
enum class Priority : std::uint8_t { high, normal, low };

struct PathRequest {
    Position from{};
    Position to{};
    std::optional<Targets> nearest_of{};  ///< If set, the path goes to the nearest of these instead of `to`.
    AgentId agent{0};
    PathOptions options{};
    Priority priority = Priority::normal;
    std::uint64_t user = no_user;  ///< The game's own id, which the event gives back.
};

using Ticket = Handle<PathRequest>;

/// The end of a request. `path.status` says whether the path is ready, or why there is none.
struct SearchEvent {
    Ticket ticket;
    std::uint64_t user = no_user;
    Path path;
};

struct SearchSettings {
    std::size_t running = 4;  ///< How many searches of each priority may run at once.
};

/// Shares a budget for each frame among any number of requests. Within a priority they start in the order asked; a few
/// run at once and take turns, so that a long search does not hold up those behind it. Only those few have scratch
/// memory. Each gives the path that a `Pathfinder` would.
class SearchQueue {
public:
    /// As `TargetTest`, given first the `user` of the request. It may request and cancel, but not update.
    using TargetTest = FunctionRef<bool(std::uint64_t, const Target&)>;
    /// The host's clock, in microseconds since any moment.
    using Clock = FunctionRef<double()>;

    /// `scene` must outlive this.
    explicit SearchQueue(const Scene& scene, Memory memory = default_memory());
    SearchQueue(const Scene& scene, const SearchSettings& settings, Memory memory = default_memory());
    SearchQueue(SearchQueue&&) noexcept;
    SearchQueue& operator=(SearchQueue&&) noexcept;
    ~SearchQueue();

    /// Copies the request, with what its spans hold. The ticket goes stale when the request ends or is cancelled.
    Ticket request(const PathRequest& request);
    /// No event will follow. Returns false if the ticket was stale.
    bool cancel(Ticket ticket);
    bool is_pending(Ticket ticket) const;
    std::size_t pending() const;

    /// Works for `steps` steps (see `Pathfinder::advance`), and gives the requests that ended, in order. The same calls
    /// give the same events on every machine. They last until the next update; `request` and `cancel` leave them be.
    std::span<const SearchEvent> update(std::size_t steps, TargetTest test = {});
    /// Likewise, until `clock` has moved on by `microseconds`. It is read every few dozen steps.
    std::span<const SearchEvent> update_for(double microseconds, Clock clock, TargetTest test = {});

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    class Scheduler;
    Owned<Scheduler> scheduler_;
};

}  // namespace wend
