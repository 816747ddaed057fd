#include <wend/baked/internal/brain.hpp>
#include <wend/decide/internal/judge/membership.hpp>
#include <wend/editor/brain/models.hpp>
#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/fields.hpp>
#include <wend/source/text.hpp>

#include "brain_panels.hpp"
#include "plot.hpp"

namespace wend::editor {
namespace {

class FuzzyView {
public:
    explicit FuzzyView(BrainPane& pane)
        : pane_{pane},
          model_{pane.page},
          engine_{pane.brain.last_good() ? engine_of(model_, *pane.brain.last_good()) : nullptr} {
        if (!engine_) return;
        for (std::size_t i = 0; i < engine_->inputs.size(); ++i) {
            const auto [least, most] = span_of(*engine_, engine_->inputs[i]);
            inputs_.push_back(tried_value(*model_.children[i]).value_or(std::lerp(least, most, 0.5)));
        }
        reading_ = read_fuzzy(*engine_, inputs_);
    }

    void show() {
        show_variables("inputs");
        show_variables("outputs");
        heading("Rules, and how strongly each fires");
        const Disabled disabled{static_cast<bool>(model_.json["file"])};
        show_rules(Address{} / "rules");
        const std::optional<std::string> rule =
            text_field("New rule", "", "Add a rule, as in: if distance is near then urge is high");
        if (rule) pane_.apply(set_key(pane_.view, model_.address, "rules", model_.json["rules"].appended(*rule)));
    }

private:
    /// What feeds the input, if that is just a key; or else the input itself.
    std::string source_of(const Element& input) const {
        const Json& from = model_.json["from"][input.name()];
        const std::string word{from ? from.text() : input.name()};
        return unused_in(pane_.view.root()["keys"], word) != word ? word : supposition_for(input);
    }

    std::optional<double> tried_value(const Element& input) const {
        const std::string source = source_of(input);
        if (const auto given = pane_.brain.suppositions.find(source); given != pane_.brain.suppositions.end())
            return parse_number(given->second);
        for (const JsonItem& key : pane_.view.root()["keys"].items()) {
            if (key.value["name"].text() == source) return key.value["start"].number();
        }
        return std::nullopt;
    }

    void show_variables(std::string_view slot) {
        const Scope scope{slot};
        heading(title_of(slot));
        const std::string noun{slot.substr(0, slot.size() - 1)};
        if (!model_.json["file"] && row_button(Icon::add, "Add an " + noun)) add_variable(slot, noun);
        const float room = ImGui::GetContentRegionAvail().x;
        const auto columns = std::clamp<std::size_t>(static_cast<std::size_t>(room / px(240)), 1,
                                                     std::max<std::size_t>(model_.json[slot].size(), 2));
        const float width = std::floor((room + px(10)) / static_cast<float>(columns)) - px(10);
        for (std::size_t i = 0; i < model_.children.size(); ++i) {
            if (model_.children[i]->slot() != slot) continue;
            if (model_.children[i]->address.index() % columns != 0) ImGui::SameLine(0, px(10));
            const Scope inner{i};
            ImGui::BeginChild("variable", {width, px(166)}, false,
                              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
            show_variable(i);
            ImGui::EndChild();
        }
    }

    void add_variable(std::string_view slot, const std::string& noun) {
        const Json& list = model_.json[slot];
        const Json sets = Json::object({{"low", Json::list({"ramp", 1., 0.})}, {"high", Json::list({"ramp", 0., 1.})}});
        const Json made =
            Json::object({{"name", unused_in(list, noun, '_')}, {"range", Json::list({0., 1.})}, {"sets", sets}});
        pane_.apply({"Add " + noun, pane_.view.root().with(model_.address / slot, list.appended(made)),
                     Selection{model_.address / slot / list.size()}});
    }

    void show_variable(std::size_t place) {
        const Element& variable = *model_.children[place];
        if (row(variable.caption(), {.is_selected = has(pane_.selection, variable.address)}))
            pane_.brain.document().select({variable.address});
        if (!engine_) return paragraph("Its sets show once the brain has no errors.");
        const bool is_input = place < inputs_.size();
        const baked::FuzzyVariable& baked =
            is_input ? engine_->inputs[place] : engine_->outputs[place - inputs_.size()];
        double value = is_input ? inputs_[place] : reading_.outputs[place - inputs_.size()];
        if (!is_input && baked.result >= baked::FuzzyResult::strongest) return show_choice(baked, value);
        const auto [least, most] = steady(span_of(*engine_, baked));

        const Vec2 corner = plain(ImGui::GetCursorScreenPos());
        const float width = ImGui::GetContentRegionAvail().x;
        const Plot plot{{corner + Vec2{px(12), 0}, corner + Vec2{width - px(12), px(86)}}, {{least, 0}, {most, 1.3}}};
        plot.draw_axes(false);
        const std::span<const baked::FuzzySet> sets = baked.sets.of(engine_->sets);
        for (const baked::FuzzySet& set : sets)
            draw_set(plot, set, nth_colour(static_cast<std::size_t>(&set - sets.data())));
        if (value >= least && value <= most)
            plot.draw_line(std::array{Vec2{value, 0}, Vec2{value, 1.05}}, colours::text, px(2));
        for (const baked::FuzzySet& set : sets) {
            if (!variable.is_locked)
                show_handles(plot, variable, set, nth_colour(static_cast<std::size_t>(&set - sets.data())));
        }

        ImGui::SetCursorScreenPos(im(Vec2{plot.screen.min.x, plot.screen.max.y + px(24)}));
        const std::string caption = std::isfinite(value) ? number_text(value, 4) : "no rule fires";
        const auto wide = static_cast<float>(plot.screen.size().x);
        if (!is_input)
            return progress_bar(std::isfinite(value) ? std::clamp((value - least) / (most - least), 0.0, 1.0) : 0,
                                "= " + caption, wide);
        if (slider("Try " + variable.caption(), value, least, most, caption, wide))
            pane_.brain.suppositions[source_of(variable)] = number_text(snapped(plot, value));
    }

    /// An output that gives one of its sets by name has no curve.
    void show_choice(const baked::FuzzyVariable& output, double chosen) const {
        ImGui::BeginChild("sets");
        const std::span<const baked::FuzzySet> sets = output.sets.of(engine_->sets);
        for (const baked::FuzzySet& set : sets) {
            const double degree =
                output.sets.of(std::span{reading_.degrees})[static_cast<std::size_t>(&set - sets.data())];
            progress_bar(std::clamp(degree, 0.0, 1.0),
                         std::string{set.name} + "  " + number_text(degree, 2) +
                             (static_cast<double>(&set - sets.data()) == chosen ? "  (chosen)" : ""),
                         ImGui::GetContentRegionAvail().x);
        }
        ImGui::EndChild();
    }

    /// A span that follows the sets would run away from a point that is being dragged.
    static std::pair<double, double> steady(std::pair<double, double> span) {
        float& least = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("least"));
        float& most = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("most"));
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && least < most) return {least, most};
        least = static_cast<float>(span.first);
        most = static_cast<float>(span.second);
        return span;
    }

    static double snapped(const Plot& plot, double x) {
        const double step = round_step(plot.span.size().x / 200);
        return std::round(x / step) * step;
    }

    void draw_set(const Plot& plot, const baked::FuzzySet& set, Colour colour) const {
        constexpr int samples = 200;
        const double degree = reading_.degrees[static_cast<std::size_t>(&set - engine_->sets.data())];
        std::vector<Vec2> curve;
        for (int i = 0; i <= samples; ++i) {
            const double x = std::lerp(plot.span.min.x, plot.span.max.x, static_cast<double>(i) / samples);
            const double y = decide::membership(set, x);
            curve.push_back({x, std::isfinite(y) ? std::clamp(y, 0.0, 1.0) : 0});
        }
        if (set.shape == baked::SetShape::singleton) {
            curve = {{set.numbers[0], 0}, {set.numbers[0], 1}};
            plot.draw_line(std::array{curve[0], Vec2{curve[0].x, std::min(degree, 1.0)}}, colour.faded(0.5F), px(9));
        }
        std::vector<Vec2> floor = curve;
        std::vector<Vec2> cut = curve;
        for (Vec2& point : floor) point.y = 0;
        for (Vec2& point : cut) point.y = std::min(point.y, degree);
        plot.draw_band(floor, cut, colour.faded(0.28F));
        plot.draw_line(curve, colour, px(1.5F));

        // Its name goes over the middle of its top.
        const double top = std::ranges::max(curve, {}, &Vec2::y).y;
        Box peak;
        for (const Vec2 point : curve) {
            if (point.y >= top * 0.999) peak.add(point);
        }
        const double half = width_of(set.name) / 2;
        const Vec2 at = plot.to_screen({peak.centre().x, 1.17});
        draw_text(
            {std::max(std::min(at.x - half, plot.screen.max.x - 2 * half - px(2)), plot.screen.min.x + px(2)), at.y},
            set.name, colour);
    }

    void show_handles(const Plot& plot, const Element& variable, const baked::FuzzySet& set, Colour colour) {
        for (const SetHandle& handle : handles_of(set)) {
            const std::string name =
                variable.caption() + ' ' + std::string{set.name} + ' ' + std::to_string(handle.number + 1);
            const Scope scope{name};
            const Vec2 at = plot.screen.nearest(plot.to_screen(handle.at));
            ImGui::SetCursorScreenPos(im(at - Vec2{px(6), px(6)}));
            ImGui::InvisibleButton("handle", {px(12), px(12)});
            gui().mark(name);
            const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
            ImGui::GetWindowDrawList()->AddCircleFilled(im(at), px(is_lit ? 5.F : 3.5F),
                                                        im(is_lit ? colours::text : colour));
            tooltip(std::string{set.name} + ": " + number_text(handle.at.x));
            if (!ImGui::IsItemActive() || ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] == 0) continue;
            const Vec2 to = plot.from_screen(plot.screen.nearest(plain(ImGui::GetMousePos())));
            Edit edit = drag_handle(pane_.view, variable, set, handle.number,
                                    {snapped(plot, to.x), std::round(to.y * 50) / 50});
            edit.selection = {variable.address};
            pane_.revise(edit);
        }
    }

    /// `list` is within the model.
    void show_rules(const Address& list) {
        const Json& rules = model_.json.at(list);
        for (std::size_t i = 0; rules.is_list() && i < rules.size(); ++i) {
            const Scope scope{i};
            if (!rules[i].is_text()) {
                show_rules(list / i / "rules");
                continue;
            }
            const std::size_t number = rules_shown_++;
            const bool is_known = pane_.compiled.brain && number < reading_.strengths.size();
            progress_bar(is_known ? std::clamp(reading_.strengths[number], 0.0, 1.0) : 0,
                         is_known ? number_text(std::round(100 * reading_.strengths[number]) / 100) : "", px(70));
            ImGui::SameLine(0, px(4));
            Address own = model_.address;
            for (const Step& step : (list / i).steps) own.steps.push_back(step);
            const auto typed = text_field("Rule " + std::to_string(number + 1), rules[i].text(), {},
                                          ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
            if (typed)
                pane_.apply(
                    {"Change rule", pane_.view.root().with(own, source::trim(*typed).empty() ? Json{} : *typed)});
            if (row_button(Icon::close, "Remove")) pane_.apply({"Remove rule", pane_.view.root().with(own, {})});
            for (const Compiled::Problem& problem : pane_.compiled.problems) {
                if (problem.address == own) paragraph(problem.said.message, colours::error);
            }
        }
    }

    BrainPane& pane_;
    const Element& model_;
    const baked::Fuzzy* engine_;
    std::vector<double> inputs_;
    FuzzyReading reading_;
    std::size_t rules_shown_ = 0;
};

}  // namespace

void show_fuzzy(BrainPane& pane) {
    FuzzyView{pane}.show();
}

}  // namespace wend::editor
