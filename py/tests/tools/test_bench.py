from hangman_tools.bench.keys import Press, read_trace


def event(name, start_ms, length_ms=None, thread=1, **more):
    timing = {"ts": start_ms * 1000} | ({"dur": length_ms * 1000} if length_ms else {})
    return {"name": name, "pid": 1, "tid": thread} | timing | more


def test_a_press_is_its_main_thread_tasks_up_to_the_commit_of_its_frame():
    trace = [
        event("RunTask", 0, 60),
        event("Commit", 1, 1),
        event("RunTask", 100, 5),
        event("TimeStamp", 101, args={"data": {"message": "guess"}}),
        event("RunTask", 106, 2),
        event("RunTask", 106, 99, thread=2),
        event("RunTask", 112, 3),
        event("Layout", 112, 2),
        event("UpdateLayoutTree", 112.5, 1),
        event("Commit", 114, 1),
        event("RunTask", 116, 4),
    ]
    assert read_trace(trace) == ([Press(work=10, wall=15, cpu=10, rendering=3)], 60)
