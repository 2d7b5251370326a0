#include "term/loop.h"

#include <errno.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/link.h"
#include "term/signals.h"

struct loop {
    struct stack *stack;
    struct canvas canvas;
    struct decoder decoder;
    struct link link;
    struct wakeup wakeup;
    int64_t last_key_us;
    bool resized;
    bool frame_is_old; /* an input has been handled since the canvas was drawn */
    bool suspending;
    bool leaving;
    bool hung_up;
};

static void compose_frame(struct loop *loop)
{
    loop->resized |= signals_take_resize();
    enum theme theme;
    do { /* a screen may change the theme as it wakes */
        theme = loop->stack->theme;
        display_prepare(&loop->canvas, theme, loop->resized);
        loop->resized = loop->frame_is_old = false;
        loop->leaving |= !stack_frame(loop->stack, &loop->canvas, clock_now_us(), &loop->wakeup);
    } while (theme != loop->stack->theme);
}

static void on_input(void *context, const struct input *input)
{
    struct loop *loop = context;
    /* Keys that arrive together each meet the screen that the one before left. */
    if (loop->frame_is_old && !loop->leaving && !stack_takes_repeat(loop->stack, input))
        compose_frame(loop);
    if (loop->leaving)
        return;
    if (input->kind != INPUT_AWAY) {
        loop->last_key_us = clock_now_us();
        link_heard(&loop->link);
    }
    uint32_t key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == K_CTRL('c'))
        loop->leaving = true;
    else if (key == K_CTRL('z'))
        loop->suspending = true;
    else if (key == K_CTRL('l'))
        loop->resized = true;
    else
        stack_input(loop->stack, &loop->canvas, *input);
    loop->frame_is_old = true;
}

static void read_terminal(struct loop *loop)
{
    char bytes[4096];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN))
        loop->leaving = loop->hung_up = true;
    if (length <= 0)
        return;
    int64_t now_us = clock_now_us();
    decoder_feed(&loop->decoder, bytes, (size_t)length, now_us);
    if (loop->decoder.position_reports > 0)
        link_answered(&loop->link, now_us);
    loop->decoder.position_reports = 0;
}

/* Sleeps until something can be read or the deadline comes. pselect has the finer clock. */
static void sleep_and_read(struct loop *loop, const struct wakeup *wakeup)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_fd(), &readable);
    int highest = signals_fd();
    for (int i = 0; i < wakeup->fd_count; i++) {
        FD_SET(wakeup->fds[i], &readable);
        highest = max_int(highest, wakeup->fds[i]);
    }
    int64_t left_us = wakeup->deadline_us - clock_earlier(wakeup->deadline_us, clock_now_us());
    const struct timespec left = {left_us / 1000000, left_us % 1000000 * 1000};
    if (pselect(highest + 1, &readable, NULL, NULL,
                wakeup->deadline_us == CLOCK_NEVER ? NULL : &left, NULL) <= 0)
        return;

    char drained[64];
    if (FD_ISSET(signals_fd(), &readable))
        while (read(signals_fd(), drained, sizeof drained) > 0)
            continue;
    if (FD_ISSET(STDIN_FILENO, &readable))
        read_terminal(loop);
}

/* An answer that came after we had gone would be typed into the player's shell. */
static void release_terminal(struct loop *loop)
{
    bool leaving = loop->leaving;
    const struct wakeup wakeup = {.deadline_us = link_last_call(&loop->link, clock_now_us())};
    loop->leaving = true; /* keys that come meanwhile are not for the game */
    while (loop->link.asking && !loop->hung_up && clock_now_us() < wakeup.deadline_us)
        sleep_and_read(loop, &wakeup);
    loop->leaving = leaving || loop->hung_up;
    display_release();
}

static void suspend(struct loop *loop)
{
    loop->suspending = false;
    if (!signals_can_suspend())
        return;
    stack_hide(loop->stack);
    release_terminal(loop);
    signals_suspend();
    display_take();
    loop->link = (struct link){0};
    loop->resized = true;
}

static void present_frame(struct loop *loop)
{
    if (loop->link.stalled)
        return;
    display_draw(&loop->canvas, loop->stack->cursor_shown);
    if (loop->stack->bell)
        display_bell();
    loop->stack->bell = false;
    if (loop->wakeup.ticking && link_should_ask(&loop->link, clock_now_us()))
        display_ask_position();
}

static void await_event(struct loop *loop)
{
    int64_t idle_limit_us = loop->stack->idle_limit_us;
    if (idle_limit_us > 0)
        wake_at(&loop->wakeup, loop->last_key_us + idle_limit_us);
    wake_at(&loop->wakeup, decoder_deadline(&loop->decoder));
    wake_at(&loop->wakeup, link_deadline(&loop->link));
    sleep_and_read(loop, &loop->wakeup);

    int64_t now_us = clock_now_us();
    decoder_expire(&loop->decoder, now_us);
    if (link_check(&loop->link, now_us))
        on_input(loop, &(struct input){.kind = INPUT_AWAY});
    loop->stack->idled_out = idle_limit_us > 0 && now_us >= loop->last_key_us + idle_limit_us;
    loop->leaving |= loop->stack->idled_out || signals_ending() != 0;
    if ((loop->suspending || signals_take_suspend()) && !loop->leaving)
        suspend(loop);
}

void loop_run(struct stack *stack)
{
    struct loop loop = {.stack = stack, .resized = true, .last_key_us = clock_now_us()};
    loop.decoder = (struct decoder){.emit = on_input, .context = &loop};
    display_teach_keys(&loop.decoder);
    display_take();
    while (!loop.leaving) {
        compose_frame(&loop);
        if (loop.leaving)
            break;
        present_frame(&loop);
        await_event(&loop);
    }
    stack->unattended = loop.hung_up || stack->idled_out || signals_ending() != 0;
    stack_close_all(stack);
    release_terminal(&loop);
    decoder_free(&loop.decoder);
    canvas_free(&loop.canvas);
}
