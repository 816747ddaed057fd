#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "file_picker.hpp"

namespace wend::editor {

struct Question {
    struct Answer {
        std::string label;
        std::function<void()> then;  ///< It may be empty.
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers{{"OK"}};  ///< Enter gives the first, and Escape the last.
};

/// Whatever must be answered before work goes on, one at a time. Nothing here waits: answers come as calls.
class Dialogs {
public:
    void ask(Question question) { questions_.push_back(std::move(question)); }
    void pick_file(FilePicker::Request request) { picker_.emplace(std::move(request)); }
    bool is_open() const { return !questions_.empty() || picker_; }
    /// Null if none is being asked.
    const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }

    /// In every frame.
    void show();

private:
    void show_question();
    void show_picker();

    std::deque<Question> questions_;
    std::optional<FilePicker> picker_;
};

}  // namespace wend::editor
