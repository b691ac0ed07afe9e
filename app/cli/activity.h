#pragma once

#include "core/base/language.h"
#include "core/base/parallel.h"

#include <mutex>

// On a terminal, one line that shows a slow command at work: how far the project is read, and then for how long the
// command has run. It appears whenever nothing has been written for half a second.
namespace shallot::cli::activity {

// Returns where the reading reports to.
Progress startReading(Language language);
void finishReading();
void end();

// While one lives, the terminal is free for output or input.
class Pause {
public:
    Pause();
    Q_DISABLE_COPY_MOVE(Pause)
    ~Pause();

private:
    std::unique_lock<std::mutex> m_lock;
};

} // namespace shallot::cli::activity
