#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wend/editor/document/disk.hpp>

namespace wend::editor {

/// The inside of a dialog for opening or saving a file.
class FilePicker {
public:
    struct Request {
        std::string title;
        std::string verb;
        std::string folder;
        std::vector<std::string> endings;  ///< Of the files that are listed.
        /// If there is one, the file is to be written, and is given the first ending if it lacks that.
        std::optional<std::string> name;
        std::function<void(const std::string&)> then;
    };

    explicit FilePicker(Request request);
    const Request& request() const { return request_; }

    /// Returns whether it is over.
    bool show();
    const std::optional<std::string>& chosen() const { return chosen_; }
    bool would_overwrite() const { return request_.name && stamp_of(*chosen_).exists; }

private:
    struct Entry {
        bool is_file = false;
        std::string order;
        std::string name;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void enter(const std::string& folder);
    void list();
    void accept();

    Request request_;
    std::string folder_;
    std::vector<Entry> entries_;
    std::string typed_;
    std::string trouble_;
    bool wants_focus_ = true;
    std::optional<std::string> chosen_;
};

}  // namespace wend::editor
