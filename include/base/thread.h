/* Threads that behave alike on every system. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The new thread takes no signals, and has a stack as large as the main one's usually is. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

#endif
