#include "crowd_state.hpp"

#include <wend/baked/internal/level_file.hpp>

#include "avoid/courtesy.hpp"
#include "avoid/stepper.hpp"
#include "follow/pilot.hpp"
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

/// Calls `work(first, end)` for runs of the numbers below `count`. The runs are the same on any number of threads.
void in_runs(std::size_t count, ParallelFor parallel_for, auto work) {
    const auto task = [&](std::size_t number) {
        work(static_cast<std::uint32_t>(number * agents_a_task),
             static_cast<std::uint32_t>(std::min((number + 1) * agents_a_task, count)));
    };
    if (parallel_for && tasks_for(count) > 1) return parallel_for(tasks_for(count), task);
    for (std::size_t number = 0; number < tasks_for(count); ++number) task(number);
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
    dispatcher.read_news();
    // A frame that runs a little over is not worth twice the work.
    const double parts = std::clamp(std::ceil(dt / settings.longest_step - 0.1), 1.0, most_parts);
    for (int part = 0; part < parts; ++part) take_part_of_step(dt / parts, part == 0, parallel_for);
}

void Crowd::State::take_part_of_step(double dt, bool is_first, ParallelFor parallel_for) {
    dispatcher.search(dt, settings);

    const std::size_t slots = roster.slots.size();
    throng.resize(slots);
    sizes.resize(tasks_for(slots));
    in_runs(slots, parallel_for, [&](std::uint32_t first, std::uint32_t end) {
        Throng::Sizes sum;
        for (std::uint32_t slot = first; slot < end; ++slot) {
            Member& member = roster.members[slot];
            const bool is_in_use = roster.slots.is_in_use(slot);
            if (is_first) member.travelled = {};
            if (is_in_use) member.errand = Pilot{scene, roster, slot}.errand(dt, settings);
            throng.publish(slot, is_in_use ? presence_of(member, roster.followers[slot], slot) : Presence{},
                           member.temper.sight, sum);
        }
        sizes[first / agents_a_task] = sum;
    });
    in_runs(roster.steered.size(), parallel_for, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t slot = first; slot < end; ++slot) {
            if (roster.members[slot].is_steered) cast_roles(roster, slot);
        }
    });

    throng.sort(sizes);
    const std::span<const Presence> present = throng.all();
    in_runs(present.size(), parallel_for, [&](std::uint32_t first, std::uint32_t end) { throng.gather(first, end); });

    const Moment now{scene, throng, kernels, ++steps, dt, settings.horizon};
    in_runs(present.size(), parallel_for, [&](std::uint32_t first, std::uint32_t end) {
        constexpr std::uint32_t lead = 4;
        Stepper stepper{now, roster};
        for (std::uint32_t i = first; i < end; ++i) {
            const std::uint32_t soon = present[std::min(i + lead, end - 1)].slot;
            prefetch_whole(roster.members[soon]);
            prefetch_whole(roster.walls[soon]);
            stepper.step(present[i]);
        }
    });
    dispatcher.read_news();
}

}  // namespace wend
