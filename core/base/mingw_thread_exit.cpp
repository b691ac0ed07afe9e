// MinGW frees a thread's thread_local objects before it calls their destructors, which corrupts the heap (GCC's bug
// 80816). This replaces the function that registers them, so that they run when Qt ends the thread, which is earlier.
#ifdef __MINGW32__

#include <QThreadStorage>

#include <vector>

namespace {

class ThreadDestructors {
public:
    ThreadDestructors() = default;
    Q_DISABLE_COPY_MOVE(ThreadDestructors)
    ~ThreadDestructors()
    {
        for (auto last = m_calls.rbegin(); last != m_calls.rend(); ++last)
            last->first(last->second);
    }

    void add(void (*destructor)(void*), void* object) { m_calls.emplace_back(destructor, object); }

private:
    std::vector<std::pair<void (*)(void*), void*>> m_calls;
};

} // namespace

extern "C" int __cxa_thread_atexit(void (*destructor)(void*), void* object, void*) noexcept
{
    // Never freed, since a thread can outlive the static objects.
    static auto* const ofThread = new QThreadStorage<ThreadDestructors>;
    ofThread->localData().add(destructor, object);
    return 0;
}

#endif
