#include <wend/editor/json/numbers.hpp>
#include <wend/source/text.hpp>

#include "canvas_marks.hpp"
#include "json_fields.hpp"
#include "panels.hpp"

namespace wend::editor {
namespace {

void show_figure(std::string_view label, std::string_view value, Colour colour = colours::text) {
    field_label(label, {}, false);
    ImGui::AlignTextToFramePadding();
    paragraph(value, colour);
}

/// Returns whether the probe is to be taken away.
bool show_probe_title(Tool tool, Icon icon, Colour colour, bool is_asked) {
    show_title(icon, colour, spec_of(tool).name);
    const bool is_cleared = is_asked && row_button(Icon::close, "Clear the " + source::lower_case(spec_of(tool).name));
    if (!is_asked) paragraph(spec_of(tool).hint);
    return is_cleared;
}

void show_slices(Editor& editor, const PathAnswer* answer) {
    PathQuestion& question = editor.study.path;
    bool is_sliced = question.steps_a_slice > 0;
    field_label("Slice by slice", "Runs the search a few steps at a time, as a game would over several frames");
    if (checkbox("Slice by slice", is_sliced, false)) {
        question.steps_a_slice = is_sliced ? 10 : 0;
        question.slices = 1;
    }
    if (!is_sliced) return;
    field_label("Steps in each");
    if (const Change steps = number_field(editor, "Steps in each", static_cast<double>(question.steps_a_slice)))
        question.steps_a_slice = static_cast<std::size_t>(std::clamp(steps->number().value_or(10), 1.0, 1e9));

    const bool is_over = answer && answer->path.status != PathStatus::searching;
    field_label("Slice " + std::to_string(question.slices));
    if (icon_button(Icon::rewind, "Back to the first slice")) question.slices = 1;
    ImGui::SameLine(0, px(2));
    const Disabled disabled{is_over};
    if (icon_button(editor.is_slicing ? Icon::pause : Icon::play, "Run the slices"))
        editor.is_slicing = !editor.is_slicing;
    ImGui::SameLine(0, px(2));
    if (icon_button(Icon::step, "Next slice")) ++question.slices;
}

void show_path_probe(Editor& editor, const Level& level) {
    Study& study = editor.study;
    PathQuestion& question = study.path;
    if (show_probe_title(Tool::path_probe, Icon::path, colours::path, study.has_path)) study.has_path = false;
    const bool is_platformer = level[study.agent_in(level)].is_platformer;
    Via via = question.via != Via::automatic ? question.via : is_platformer ? Via::graph : Via::mesh;
    field_label("On the", "The mesh goes at any angle, and the graph from node to node");
    if (segments({{"Mesh", Via::mesh}, {"Graph", Via::graph}}, via)) question.via = via;
    field_label("Search", "A game uses the index, which explores little or nothing");
    segments({{"A*", Method::astar}, {"Dijkstra", Method::dijkstra}, {"Index", Method::fastest}}, question.method);
    if (via == Via::graph && !is_platformer) {
        field_label("Smoothing");
        segments({{"None", Smoothing::none}, {"Quick", Smoothing::quick}, {"Precise", Smoothing::precise}},
                 question.smoothing);
    }
    field_label("Opens doors", "Those that have no lock, as a guard would");
    checkbox("Opens doors", question.opens_doors, false);
    const PathAnswer* const answer = study.path_answer();
    show_slices(editor, answer);
    if (!answer) return;

    heading("Answer");
    const Path& path = answer->path;
    const bool is_found = path.status == PathStatus::found;
    show_figure("Path", words_for(path.status),
                is_found                               ? colours::good
                : path.status == PathStatus::searching ? colours::text
                                                       : colours::warning);
    if (path.status == PathStatus::unreachable && !level.catalog().doors.empty() && !question.opens_doors)
        paragraph("A shut door is a wall. Click one to open it.");
    if (is_found) {
        show_figure("Cost", number_text(path.cost) + (path.is_for_platformer ? " s" : ""));
        show_figure("Length", number_text(path.length) + ", in " + count_text(path.legs.size(), "leg"));
    }
    show_figure("Explored", count_text(answer->expanded, "node"));
    show_figure("Time", answer->microseconds < 1000 ? number_text(answer->microseconds, 3) + " µs"
                                                    : number_text(answer->microseconds / 1000, 3) + " ms");
    std::string through;
    for (const std::string& name : answer->through) through += (through.empty() ? "" : ", ") + name;
    if (!through.empty()) show_figure("Through", through);
}

void show_noise_probe(Editor& editor, const Level& level) {
    Study& study = editor.study;
    if (show_probe_title(Tool::noise_probe, Icon::noise, colours::sound, study.noise.has_value())) study.noise.reset();
    if (!study.noise) return;
    double& range = study.noise->range;
    std::vector<std::string> sounds;
    std::string like;
    for (const InterestKind& kind : level.catalog().interests) {
        if (kind.sense == Sense::sound) sounds.emplace_back(kind.name);
        if (kind.sense == Sense::sound && kind.range == range) like = kind.name;
    }
    field_label("As loud as");
    if (const auto name = choice_field("As loud as", like, {[&] { return sounds; }, "no sound of the level's"}))
        range = level[*level.interest(*name)].range;
    field_label("Range", "A sound is heard where its route, with the losses on it, is no longer than this");
    if (slider("Range", range, 0, 80 * unit_of(level), number_text(range)))
        range = std::round(2 * range / unit_of(level)) * unit_of(level) / 2;

    const NoiseAnswer* const answer = study.noise_answer();
    if (!answer) return;
    const auto hearers =
        static_cast<std::size_t>(std::ranges::count_if(answer->listeners, &NoiseAnswer::Listener::hears));
    heading("Heard by " + std::to_string(hearers) + " of " + std::to_string(answer->listeners.size()));
    if (!answer->is_in_open_space) paragraph("The noise is inside a wall, or outside the level.", colours::warning);
    if (answer->listeners.empty()) paragraph("No one here has senses. Place a guard.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < answer->listeners.size(); ++i) {
        const NoiseAnswer::Listener& one = answer->listeners[i];
        const Scope scope{i};
        const std::string note = one.distance == infinity ? "sealed off"
                                 : one.range == 0         ? "deaf"
                                                  : number_text(one.distance, 3) + " of " + number_text(one.range, 3);
        if (row(one.name, {.icon = one.hears ? Icon::noise : Icon::guard,
                           .colour = one.hears ? colours::sound : colours::faint,
                           .note = note,
                           .text = one.hears ? colours::text : colours::quiet}))
            editor.go_to(one.at);
    }
    ImGui::PopStyleVar();
}

void show_flow_probe(Editor& editor, const Level& level) {
    Study& study = editor.study;
    if (show_probe_title(Tool::flow_probe, Icon::flow, colours::glass, study.flow_goal.has_value()))
        study.flow_goal.reset();
    if (level[study.agent_in(level)].is_platformer)
        return paragraph("A platformer has no flow field. Choose an agent that flies.", colours::warning);
    if (!study.flow_answer() || !study.flow_goal) return;
    const FlowField& field = study.flow_answer()->field();
    if (!field.at(*study.flow_goal)) return paragraph("The agent has no room at the goal.", colours::warning);
    const Flow flow = editor.pointer ? field.at(on_floor(*editor.pointer, editor.floor)) : Flow{};
    show_figure("At the pointer", flow ? "cost " + number_text(flow.cost, 4)
                                       : std::string{editor.pointer ? words_for(flow.status) : "—"});
}

void show_trial(Editor& editor, const Level& level) {
    Trial& trial = editor.study.trial;
    const Catalog& catalog = level.catalog();
    const bool is_the_tool = editor.hand.tool() == Tool::door_probe;
    if (is_the_tool) show_probe_title(Tool::door_probe, Icon::knock, colours::door, false);
    if (catalog.doors.empty() && catalog.switches.empty())
        return is_the_tool ? paragraph("The level has none.") : void();
    heading("Doors and switches");
    if (!trial.empty() && row_button(Icon::undo, "Put them back as they start")) trial.clear();
    const Scene scene = trial.scene_of(level);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(catalog.doors.size() + catalog.switches.size())); clipper.Step();) {
        for (auto i = static_cast<std::size_t>(clipper.DisplayStart); i < static_cast<std::size_t>(clipper.DisplayEnd);
             ++i) {
            const Scope scope{i};
            const Fixture fixture =
                i < catalog.doors.size() ? Fixture{DoorId{i}} : Fixture{{}, SwitchId{i - catalog.doors.size()}};
            const std::string_view name = fixture.door ? level[fixture.door].name : level[fixture.lever].name;
            const bool is_open = scene.is_open(fixture.door);
            const RowStyle style{.icon = fixture.lever ? Icon::lever
                                         : is_open     ? Icon::knock
                                                       : Icon::door,
                                 .colour = fixture.lever ? colours::trigger : colours::door,
                                 .note = fixture.lever ? "press"
                                         : is_open     ? "open"
                                                       : "closed"};
            if (row(name.empty() ? fixture.door ? "a door" : "a switch" : name, style)) trial.work(level, fixture);
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace

void show_probes(Editor& editor) {
    const std::shared_ptr<const Bake> bake = editor.level.bake();
    if (!bake) return paragraph("There is no bake to ask yet.");
    if (editor.hand.tool() == Tool::path_probe) show_path_probe(editor, bake->level);
    if (editor.hand.tool() == Tool::noise_probe) show_noise_probe(editor, bake->level);
    if (editor.hand.tool() == Tool::flow_probe) show_flow_probe(editor, bake->level);
    show_trial(editor, bake->level);
}

}  // namespace wend::editor
