#include <wend/editor/json/numbers.hpp>

#include "json_fields.hpp"
#include "panels.hpp"

namespace wend::editor {
namespace {

/// A rule is what it takes, with these words before and after that.
struct Treatment {
    std::string_view name;
    std::string_view before;
    std::string_view after;
};

constexpr Treatment treatments[]{{"not solid", "not ", ""},
                                 {"low wall", "", " as low"},
                                 {"door", "", " as door"},
                                 {"water", "", " as area:water"},
                                 {"platform", "", " as platform"},
                                 {"ladder", "", " as ladder"},
                                 {"wall", "", ""}};

Json rules_in_force(const Json& own, std::span<const source::RuleCount> counted) {
    if (own) return own.is_list() ? own : Json::list({own});
    // The first rule of one's own replaces the conventions, so it starts from them.
    Json rules = Json::list();
    for (const source::RuleCount& rule : counted) rules = rules.appended(rule.rule);
    return rules;
}

Change show_rule(const Json& rule, std::span<const source::RuleCount> counted) {
    const std::string_view whole = rule.text();
    const Treatment& now = *std::ranges::find_if(
        treatments, [&](const Treatment& one) { return whole.starts_with(one.before) && whole.ends_with(one.after); });
    std::string_view what =
        whole.substr(now.before.size(), whole.size() - std::min(whole.size(), now.before.size() + now.after.size()));
    const std::size_t other_role = what.rfind(" as ");
    const std::string role{other_role == std::string_view::npos ? now.name : what.substr(other_role + 4)};
    what = what.substr(0, other_role);

    Change change;
    if (const auto typed =
            text_field("Rule", whole, {}, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4)))
        change = *typed;
    if (row_button(Icon::close, "Remove this rule")) change = Json{};
    const auto count = std::ranges::find(counted, whole, &source::RuleCount::rule);
    field_label(count == counted.end() ? "" : std::to_string(count->count) + " match, as", {}, false);
    const auto names = [] {
        std::vector<std::string> all;
        for (const Treatment& one : treatments) all.emplace(all.begin(), one.name);
        return all;
    };
    if (const auto name = choice_field("Role of " + std::string{what}, role, {names})) {
        const Treatment& chosen = *std::ranges::find(treatments, *name, &Treatment::name);
        change = std::string{chosen.before}.append(what).append(chosen.after);
    }
    return change;
}

}  // namespace

void show_map_settings(Editor& editor) {
    const BakeReport& report = editor.level.report();
    heading("Map");
    paragraph("It is read from " + file_name(editor.level.source()) +
              ", and again whenever that is saved. What you add here is kept in " +
              file_name(editor.document().path()) + '.');
    if (report.parts.size() > 1) {
        field_label("Level", "Which of the project's levels is shown");
        if (const auto part = choice_field("Level of the map", editor.level.part(), {[&] { return report.parts; }}))
            editor.show_part(*part);
    }
    if (report.possible_rules.empty()) return;

    heading("What is solid");
    const Json own = editor.document().root()["solid"];
    const Json rules = rules_in_force(own, report.rules);
    if (!own)
        paragraph(rules.size() > 0 ? "These come from convention, or the project, until you change one."
                                   : "Nothing in the map says. Choose what is, from the list.");
    Change change;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const Scope scope{i};
        if (const Change rule = show_rule(rules[i], report.rules)) change = rules.with(Address{} / i, *rule);
    }
    if (const auto rule = choice_field(
            "Add a rule", "",
            {.options = [&] { return report.possible_rules; }, .placeholder = "Add a rule…", .icon = Icon::add}))
        change = rules.appended(*rule);
    if (change)
        editor.apply(
            {"Change what is solid", editor.document().root().with("solid", change->size() > 0 ? *change : Json{})});
}

}  // namespace wend::editor
