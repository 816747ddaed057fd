#pragma once

#include <string>
#include <vector>

namespace wend::test {

/// Another program, which is killed at the end of this, or of the test.
class Process {
public:
    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    /// At once, with no chance to tidy up.
    void kill();
    void stop();
    /// For it to end. Returns its exit code.
    int wait();

private:
    int id_ = 0;
};

/// An X server with no screen, which `DISPLAY` names for as long as this lives. Throws if Xvfb cannot be run.
class Display {
public:
    Display(int width, int height);

private:
    struct Pipe {
        Pipe();
        int ends[2]{};
    };

    Pipe number_;
    Process server_;
};

}  // namespace wend::test
