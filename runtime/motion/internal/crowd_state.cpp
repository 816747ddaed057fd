#include "crowd_state.hpp"

#include <wend/baked/internal/level_file.hpp>

#include "avoid/courtesy.hpp"
#include "avoid/stepper.hpp"
#include "follow/pilot.hpp"
#include "side/runner.hpp"
#include "steered.hpp"

namespace wend {
namespace {

constexpr std::size_t agents_a_task = 256;
constexpr double most_parts = 8;

CrowdSettings made_usable(CrowdSettings settings) {
    using Setting = CrowdSettings;
    for (double Setting::* number : {&Setting::horizon, &Setting::patience, &Setting::longest_step,
                                     &Setting::search_steps, &Setting::flood_steps}) {
        if (!(settings.*number > 0)) settings.*number = CrowdSettings{}.*number;
    }
    settings.horizon = std::clamp(settings.horizon, 1e-3, 1e3);
    return settings;
}

std::size_t tasks_for(std::size_t agents) {
    return (agents + agents_a_task - 1) / agents_a_task;
}

void run_tasks(std::size_t count, bool is_worth_threads, ParallelFor parallel_for, auto task) {
    if (parallel_for && is_worth_threads) return parallel_for(count, task);
    for (std::size_t number = 0; number < count; ++number) task(number);
}

/// One task's share of the numbers below `count`. It is the same on any number of threads.
struct Run {
    Run(std::size_t task, std::size_t count)
        : first{static_cast<std::uint32_t>(task * agents_a_task)},
          end{static_cast<std::uint32_t>(std::min((task + 1) * agents_a_task, count))} {}

    std::uint32_t first;
    std::uint32_t end;
};

void in_runs(std::size_t count, ParallelFor parallel_for, auto work) {
    run_tasks(tasks_for(count), count > agents_a_task, parallel_for, [&](std::size_t task) { work(Run{task, count}); });
}

}  // namespace

Crowd::State::State(const Scene& its_scene, const CrowdSettings& its_settings, Memory its_memory)
    : scene{its_scene},
      settings{made_usable(its_settings)},
      memory{its_memory},
      kernels{kernels_for(settings.vector_code)},
      roster{memory},
      dispatcher{scene, roster, memory},
      throng{scene.level().baked().space.grid.centre, memory},
      sizes{memory} {}

void Crowd::State::step(double dt, ParallelFor parallel_for) {
    dispatcher.events().clear();
    if (!(dt >= 1e-9 && dt <= 1e9)) return;
    last_dt = dt;
    // A frame that runs a little over is not worth twice the work.
    const double parts = std::clamp(std::ceil(dt / settings.longest_step - 0.1), 1.0, most_parts);
    for (int part = 0; part < parts; ++part) {
        set_errands(dt / parts, part == 0, parallel_for);
        dispatcher.read_news();
        throng.sort(sizes);
        in_runs(throng.all().size(), parallel_for, [&](Run run) { throng.gather(run.first, run.end); });
        move_and_search(dt / parts, parallel_for);
        dispatcher.deliver_paths();
    }
}

void Crowd::State::set_errands(double dt, bool is_first_part, ParallelFor parallel_for) {
    const std::size_t slots = roster.slots.size();
    throng.resize(slots);
    sizes.resize(tasks_for(slots));
    in_runs(slots, parallel_for, [&](Run run) {
        Throng::Sizes sum;
        for (std::uint32_t slot = run.first; slot < run.end; ++slot) {
            Member& member = roster.members[slot];
            const bool is_in_use = roster.slots.is_in_use(slot);
            if (is_first_part) member.travelled = {};
            if (is_first_part && member.is_platformer) roster.legs[slot].events = {};
            const bool is_disc = is_in_use && !member.is_platformer;
            if (is_disc) Pilot{scene, roster, slot}.set_errand(dt, settings);
            if (is_in_use && !is_disc) Runner{scene, roster, slot}.step(dt, settings);
            const Presence presence = is_disc ? presence_of(member, roster.followers[slot], slot) : Presence{};
            throng.publish(slot, presence, member.temper.sight, sum);
        }
        sizes[run.first / agents_a_task] = sum;
    });
    in_runs(roster.steered.size(), parallel_for, [&](Run run) {
        for (std::uint32_t slot = run.first; slot < run.end; ++slot) {
            if (roster.members[slot].is_steered) cast_roles(roster, slot);
        }
    });
}

/// The searches are one more task, the first, and the only one that allocates.
void Crowd::State::move_and_search(double dt, ParallelFor parallel_for) {
    const std::span<const Presence> present = throng.all();
    pulls = {};
    const std::uint32_t watched_slot = roster.slots.holds(watched) ? watched.slot : no_index;
    const Moment now{scene, throng, kernels, ++steps, dt, settings.horizon, watched_slot, &pulls};
    run_tasks(1 + tasks_for(present.size()), present.size() > agents_a_task, parallel_for, [&](std::size_t task) {
        if (task == 0) return dispatcher.search(dt, settings);
        constexpr std::uint32_t lead = 4;
        const Run run{task - 1, present.size()};
        Stepper stepper{now, roster};
        for (std::uint32_t i = run.first; i < run.end; ++i) {
            const std::uint32_t soon = present[std::min(i + lead, run.end - 1)].slot;
            prefetch_whole(roster.members[soon]);
            prefetch_whole(roster.walls[soon]);
            stepper.step(present[i]);
        }
    });
}

}  // namespace wend
