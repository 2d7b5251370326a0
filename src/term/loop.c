#include "term/loop.h"

#include "base/clock.h"
#include "term/interface.h"
#include "term/signals.h"

static void call(void (*step)(struct interface *interface), struct interface *interface)
{
    if (step != NULL)
        step(interface);
}

static void suspend(struct interface *interface)
{
    interface->suspending = false;
    if (!signals_can_suspend())
        return;
    stack_hide(interface->stack);
    call(interface->release, interface);
    signals_suspend();
    call(interface->take, interface);
}

static void await_event(struct interface *interface, struct wakeup *wakeup)
{
    struct stack *stack = interface->stack;
    if (stack->idle_limit_us > 0)
        wake_at(wakeup, interface->last_key_us + stack->idle_limit_us);
    interface->receive(interface, sleep_until(wakeup, interface->listening));

    stack->idled_out =
        stack->idle_limit_us > 0 && clock_now_us() >= interface->last_key_us + stack->idle_limit_us;
    interface->leaving |= stack->idled_out || signals_ending() != 0;
    if ((interface->suspending || signals_take_suspend()) && !interface->leaving)
        suspend(interface);
}

void loop_run(struct stack *stack)
{
    struct interface *interface =
        stack->in_lines ? line_interface_new(stack) : screen_interface_new(stack);
    interface->last_key_us = clock_now_us();
    call(interface->take, interface);
    while (!interface->leaving) {
        struct wakeup wakeup;
        interface->present(interface, &wakeup);
        if (!interface->leaving)
            await_event(interface, &wakeup);
    }

    stack->unattended = interface->hung_up || stack->idled_out || signals_ending() != 0;
    stack_close_all(stack);
    call(interface->release, interface);
    interface->destroy(interface);
}
