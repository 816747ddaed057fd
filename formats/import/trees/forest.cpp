#include "forest.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <wend/base/internal/files.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/limits.hpp>
#include <wend/source/paths.hpp>
#include <wend/source/text.hpp>

#include "../editor/document.hpp"
#include "../xml_lines.hpp"

namespace wend::source::trees {
namespace {

constexpr std::size_t deepest_element = 132;
constexpr std::size_t most_files = 1000;

/// Any other type is the game's own, and is passed as it comes.
ValueType type_of_port(std::string_view type) {
    if (type == "bool") return ValueType::flag;
    if (type == "double" || type == "float") return ValueType::number;
    const bool is_whole =
        type.starts_with("int") || type.starts_with("uint") || type.starts_with("unsigned") || type == "long";
    if (is_whole && type.find(':') == std::string_view::npos) return ValueType::integer;
    return type == "string" || type == "std::string" ? ValueType::name : ValueType::any;
}

class ForestReader {
public:
    ForestReader(Forest& forest, Reading& reading, Diagnostics& diagnostics)
        : forest_{forest}, reading_{reading}, diagnostics_{diagnostics} {}

    void read(const std::string& path, std::string_view bytes) {
        const std::string& file = forest_.files.emplace_back(path);
        Diagnostics said{path};
        const std::optional<std::string> text = decode_text(bytes, said);
        std::optional<Element> parsed = text ? parse(*text, file, said) : std::nullopt;
        diagnostics_.adopt(said);
        if (!parsed || said.failed()) return;

        const bool is_included = !forest_.roots.empty();
        const Element& root = forest_.roots.emplace_back(std::move(*parsed));
        if (root.tag != "root")
            return error(root, fmt::format("the outermost element is <{}>; make it <root>", root.tag));
        const std::string format = root.text("BTCPP_format");
        if (!format.empty() && format != "3" && format != "4")
            return error(root, fmt::format("BTCPP_format {} is not supported; versions 3 and 4 are", quote(format)));

        for (const Element& child : root.children) {
            if (child.tag == "include") include(child);
        }
        for (const Element& child : root.children) {
            if (child.tag == "BehaviorTree") {
                add_tree({&child, format == "4", is_included});
            } else if (child.tag == "TreeNodesModel") {
                for (const Element& model : child.children) add_model(model);
            } else if (child.tag != "include") {
                report(diagnostics_, Severity::warning, child,
                       fmt::format("<{}> is outside any <BehaviorTree>, and is ignored", child.tag));
            }
        }
    }

private:
    void error(const Element& at, std::string message) {
        report(diagnostics_, Severity::error, at, std::move(message));
    }

    static std::optional<Element> parse(std::string_view text, const std::string& file, Diagnostics& said) {
        const LineIndex lines{text};
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (result) return copy(document.document_element(), lines, file, 0, said);
        said.error(lines.line_at(result.offset),
                   fmt::format("the XML is broken ({}); mend it, or save it again from Groot", result.description()));
        return std::nullopt;
    }

    static Element copy(const pugi::xml_node& node, const LineIndex& lines, const std::string& file, std::size_t depth,
                        Diagnostics& said) {
        Element element{.tag = node.name(), .file = &file, .line = lines.line_at(node.offset_debug())};
        if (depth > deepest_element && !said.failed())
            said.error(element.line, "nodes are nested more than 128 deep; flatten the tree");
        for (const pugi::xml_attribute& each : node.attributes()) {
            if (element.attributes.size() > 2 * most_parameters) {
                said.error(element.line,
                           fmt::format("<{}> has more than {} ports; remove some", element.tag, most_parameters));
                break;
            }
            if (element.find(each.name()))
                said.error(element.line, fmt::format("<{}> has {} twice; remove one", element.tag, quote(each.name())));
            element.attributes.emplace_back(each.name(), each.value());
        }
        for (const pugi::xml_node& child : node.children()) {
            if (child.type() == pugi::node_element && !said.failed())
                element.children.push_back(copy(child, lines, file, depth + 1, said));
        }
        return element;
    }

    /// A file that is included twice, or that includes itself, is read once.
    void include(const Element& element) {
        if (element.find("ros_pkg"))
            return error(element, "an include by ros_pkg is not supported; give a path from this file");
        if (element.text("path").empty())
            return error(element, R"(<include> has no path; add one, as in path="doors.xml")");
        const std::string path = path_beside(*element.file, element.text("path"));
        const auto is_same = [full = full_path(path)](const std::string& known) { return full_path(known) == full; };
        if (std::ranges::any_of(forest_.files, is_same)) return;
        if (forest_.files.size() >= most_files)
            return error(element, fmt::format("more than {} files are included; join some", most_files));

        const auto bytes = read_file(path, limits::brain_bytes);
        (bytes ? reading_.files : reading_.absent).push_back(path);
        if (!bytes)
            return error(element, fmt::format("the include {} is needed: {}", quote(element.text("path")),
                                              bytes.error().message));
        read(path, {reinterpret_cast<const char*>(bytes->data()), bytes->size()});
    }

    void add_tree(const Forest::Tree& tree) {
        const std::string id = tree.element->find("ID") ? tree.element->text("ID") : "BehaviorTree";
        if (const auto earlier = forest_.trees.find(id); earlier != forest_.trees.end()) {
            report(diagnostics_, Severity::warning, *tree.element,
                   fmt::format("the tree {} replaces that at {}:{}; rename one", quote(id),
                               *earlier->second.element->file, earlier->second.element->line));
        }
        forest_.trees.insert_or_assign(id, tree);
    }

    void add_model(const Element& model) {
        const std::string id = model.text("ID");
        if (model.tag.starts_with("SubTree")) {
            forest_.subtree_models[id] = &model;
            return;
        }

        std::vector<Parameter> ports;
        for (const Element& port : model.children) {
            const std::string* const name = port.find("name");
            if (name && port.tag.ends_with("_port"))
                ports.push_back({*name, type_of_port(port.text("type")), unset, port.tag == "output_port"});
        }
        const bool is_condition = model.tag == "Condition";
        const CallKind kind = is_condition            ? CallKind::decision
                              : model.tag == "Action" ? CallKind::action
                                                      : CallKind::control;
        forest_.models.add({id, kind, is_condition ? ValueType::flag : ValueType::none, ports});
    }

    Forest& forest_;
    Reading& reading_;
    Diagnostics& diagnostics_;
};

}  // namespace

const std::string* Element::find(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &decltype(attributes)::value_type::first);
    return found == attributes.end() ? nullptr : &found->second;
}

void report(Diagnostics& diagnostics, Severity severity, const Element& at, std::string message) {
    diagnostics.add({severity, *at.file, at.line, std::move(message)});
}

bool looks_like_trees(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return trim(text).starts_with('<') &&
           (has("<BehaviorTree") || has("<TreeNodesModel") || has("BTCPP_format") || has("main_tree_to_execute"));
}

void read_forest(const std::string& path, std::string_view bytes, Forest& forest, Reading& reading,
                 Diagnostics& diagnostics) {
    ForestReader{forest, reading, diagnostics}.read(path, bytes);
}

}  // namespace wend::source::trees
