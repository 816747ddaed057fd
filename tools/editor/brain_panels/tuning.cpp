/// The inspector's tables of numbers: scores and biases, chances, and fuzzy sets.
#include <wend/editor/brain/models.hpp>
#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/json_fields.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "brain_inspector.hpp"

namespace wend::editor {

void show_scores(BrainPane& pane, const Element& choice) {
    const auto score_of = [&](const Element* option) {
        const auto found = pane.insight.scores.find(option->address);
        return found == pane.insight.scores.end() ? 0 : found->second;
    };
    double best = 1;
    for (const Element* option : choice.children) best = std::max(best, score_of(option));
    heading(choice.kind == "goals" ? "Scores and biases" : "Scores");
    for (const Element* option : choice.children) {
        const Scope scope{option->address.index()};
        const bool has_bias = choice.kind == "goals" && option->json["score"];
        const float room = ImGui::GetContentRegionAvail().x;
        progress_bar(
            std::clamp(score_of(option) / best, 0.0, 1.0),
            option->caption() + "  " + (option->json["score"] ? number_text(score_of(option), 3) : "(last resort)"),
            has_bias ? std::floor(room * 0.64F) : room);
        if (!has_bias) continue;
        ImGui::SameLine(0, px(4));
        double bias = option->json["bias"].number().value_or(1);
        if (!slider("Bias of " + option->caption(), bias, 0, 3, "× " + number_text(bias))) continue;
        bias = tidy(std::round(bias * 20) / 20);
        pane.revise(set_key(pane.view, option->address, "bias", bias == 1 ? Json{} : bias));
    }
    if (!pane.editor.play) paragraph("They are for the values on the blackboard.", colours::faint);
}

void show_chances(BrainPane& pane, const Element& variable) {
    heading("Chances");
    const ChanceTable table = pane.compiled.brain ? chances_of(variable, *pane.compiled.brain) : ChanceTable{};
    const std::vector<std::string> names = row_names(variable);
    if (table.empty() || table.size() != names.size()) {
        paragraph("The table shows once the brain has no errors.");
        if (button("Make all chances even"))
            pane.apply(set_key(pane.view, variable.address, "table", even_table(variable.json)));
        return;
    }
    const std::size_t states = table[0].size();
    const bool has_parents = variable.json["parents"].size() > 0;
    const float room = ImGui::GetContentRegionAvail().x;
    const float width =
        std::max(std::floor(room * (has_parents ? 0.56F : 1.F) / static_cast<float>(states)) - px(3), px(46));
    const auto label = [&](std::string_view words, float wide, Colour colour) {
        ImGui::Dummy({wide, ImGui::GetFrameHeight()});
        draw_text({last_item().min.x, last_item().centre().y}, words, colour, wide);
        if (width_of(words) > wide) tooltip(words);
    };
    const float first = has_parents ? std::floor(room * 0.44F) : 0;
    const float line = ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("table", {0, line * static_cast<float>(std::min<std::size_t>(table.size(), 9) + 1) + px(10)},
                      false, ImGuiWindowFlags_HorizontalScrollbar);
    label(expression_text(variable.json["parents"], ", "), first, colours::faint);
    for (std::size_t state = 0; state < states; ++state) {
        ImGui::SameLine(0, px(3));
        label(expression_text(states_of(variable.json)[state]), width, colours::quiet);
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(table.size())); clipper.Step();) {
        for (auto place = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(place, clipper.DisplayEnd);
             ++place) {
            label(names[place], first, colours::text);
            for (std::size_t state = 0; state < states; ++state) {
                ImGui::SameLine(0, px(3));
                const Change chance =
                    number_field(pane.editor, "Chance " + std::to_string(place + 1) + ',' + std::to_string(state + 1),
                                 *parse_number(number_text(table[place][state], 4)), {}, width);
                if (!chance) continue;
                const double typed = chance->number().value_or(0);
                typed >= 0 && typed <= 1
                    ? pane.apply(set_chance(pane.view, variable, table, place, state, typed))
                    : pane.editor.tell("A chance is from 0 to 1; write 95% as 0.95", source::Severity::warning);
            }
        }
    }
    ImGui::EndChild();
}

void show_sets(BrainPane& pane, const Element& variable) {
    const Json& sets = variable.json["sets"];
    const auto set = [&](const Json& changed) { pane.apply(set_key(pane.view, variable.address, "sets", changed)); };
    const auto at = [&](double share) {
        const Json& range = variable.json["range"];
        return tidy(std::lerp(range[std::size_t{0}].number().value_or(0), range[1].number().value_or(1), share));
    };
    const std::vector<std::pair<std::string, Json>> shapes{
        {"triangle", Json::list({"triangle", at(0.25), at(0.5), at(0.75)})},
        {"trapezoid", Json::list({"trapezoid", at(0.2), at(0.4), at(0.6), at(0.8)})},
        {"rising ramp", Json::list({"ramp", at(0.5), at(0.9)})},
        {"falling ramp", Json::list({"ramp", at(0.5), at(0.1)})},
        {"gaussian", Json::list({"gaussian", at(0.5), tidy(at(0.1) - at(0))})},
        {"one number", at(0.5)}};
    heading("Sets");
    const float name_width = std::floor(ImGui::GetContentRegionAvail().x * 0.26F);
    for (std::size_t i = 0; sets.is_object() && i < sets.size(); ++i) {
        const JsonItem& item = sets.items()[i];
        const Scope scope{i};
        if (const auto name = text_field("Name of " + item.key, item.key, {}, name_width); name && !name->empty())
            set(sets.renamed(item.key, unused_in(sets, *name, '_')));
        ImGui::SameLine(0, px(4));
        if (const auto typed = text_field("Shape of " + item.key, typed_form(item.value), {},
                                          ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()))
            set(sets.with(item.key, value_typed_as(*typed)));
        if (row_button(Icon::close, "Remove")) set(sets.with(item.key, {}));
    }
    const auto names = [&] {
        std::vector<std::string> all;
        all.reserve(shapes.size());
        for (const auto& [name, shape] : shapes) all.push_back(name);
        return all;
    };
    if (const auto chosen =
            choice_field("Add a set", "", {.options = names, .placeholder = "Add a set…", .icon = Icon::add}))
        set(sets.with(unused_in(sets, "set", '_'),
                      std::ranges::find(shapes, *chosen, &std::pair<std::string, Json>::first)->second));
}

}  // namespace wend::editor
