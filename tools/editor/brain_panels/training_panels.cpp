#include <wend/editor/desk/files.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "brain_fields.hpp"
#include "brain_panels.hpp"
#include "plot.hpp"

namespace wend::editor {
namespace {

using Fitness = OpenTraining::Progress::Fitness;

void draw_fitness(const OpenTraining::Progress& progress, const Box& where) {
    const auto line = [&](double Fitness::* which) {
        std::vector<Vec2> points;
        points.reserve(progress.history.size());
        for (const Fitness& one : progress.history)
            points.push_back({static_cast<double>(points.size() + 1), one.*which});
        return points;
    };
    const std::vector<Vec2> best = line(&Fitness::best);
    const std::vector<Vec2> worst = line(&Fitness::worst);
    Box span{{1, 0}, {static_cast<double>(std::max<std::size_t>(progress.generations, 2)), 1}};
    for (const std::vector<Vec2>* points : {&best, &worst}) {
        for (const Vec2 point : *points) span.add(point);
    }
    const Vec2 margin{0, span.size().y / 20};
    const Plot plot{where, {span.min - margin, span.max + margin}};
    plot.draw_axes(true, 1);
    plot.draw_band(worst, best, colours::accent.faded(0.1F));
    plot.draw_line(worst, colours::faint, px(1));
    plot.draw_line(line(&Fitness::mean), colours::accent, px(2));
    plot.draw_line(best, colours::good, px(2));
    draw_text({where.centre().x - width_of("generation") / 2, where.max.y + px(32)}, "generation", colours::faint);
    gui().mark("fitness curve", where);
}

}  // namespace

void show_training_settings(Editor& editor, OpenTraining& training) {
    constexpr BrainField::Type number = BrainField::Type::number;
    constexpr BrainField weights[]{{"health", number, "For the share of it that is left at the end", "0"},
                                   {"hits", number, "For each that it lands", "0"},
                                   {"kills", number, "For each", "0"},
                                   {"idling", number, "For each second in which it hardly moves", "0"},
                                   {"death", number, "If it dies", "0"}};
    Document& document = training.document();
    const Json root = document.root();
    const auto show = [&](const BrainField& field, const Address& address) {
        if (const Change value = plain_field(editor, field, root.at(address)))
            document.apply({"Change " + std::string{field.key}, document.root().with(address, *value)});
    };
    show_title(Icon::brain, colours::good, "Training");
    for (const BrainField& field : training_fields()) show(field, Address{} / field.key);
    heading("Fitness");
    for (const BrainField& field : weights) show(field, Address{} / "fitness" / field.key);
}

void show_training_run(Editor& editor, OpenTraining& training) {
    const OpenTraining::Progress progress = training.progress();
    const ButtonStyle style{.icon = progress.is_running ? Icon::stop : Icon::play,
                            .face = Colour{progress.is_running ? 0xc0484fU : 0x238a5aU}};
    if (button(progress.is_running ? "Stop training" : "Train", style))
        progress.is_running ? training.stop()
                            : files::when_result_is_safe(editor, training, [&training] { training.start(); });
    ImGui::SameLine();
    if (const Disabled disabled{progress.history.empty()}; button("Save the fittest…"))
        files::save_fittest(editor, training);
    if (!progress.trouble.empty()) return paragraph(progress.trouble, colours::error);
    if (progress.history.empty())
        return paragraph(
            progress.is_running
                ? "The first generation is being played."
                : "It plays the level and the brain as they are saved, and gives what `wend train` would.");

    const Fitness& last = progress.history.back();
    ImGui::SameLine(0, px(18));
    ImGui::AlignTextToFramePadding();
    text("Generation " + std::to_string(progress.history.size()) + " of " + std::to_string(progress.generations));
    for (const auto& [name, value, colour] : {std::tuple{"best ", last.best, colours::good},
                                              {"mean ", last.mean, colours::accent},
                                              {"worst ", last.worst, colours::faint}}) {
        ImGui::SameLine(0, px(14));
        text(name + number_text(value, 3), colour);
    }
    const Vec2 corner = plain(ImGui::GetCursorScreenPos());
    const Box where{corner + Vec2{px(44), px(10)},
                    corner + plain(ImGui::GetContentRegionAvail()) - Vec2{px(10), px(44)}};
    if (where.size().x > px(40) && where.size().y > px(40)) draw_fitness(progress, where);
}

}  // namespace wend::editor
