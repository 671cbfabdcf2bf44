#pragma once

#include <glib.h>

/* Watches descriptors from the global main context. GLib polls every source on every turn, which
 * would make a move cost more with each idle connection; all watches share one epoll descriptor
 * and one timer instead. */
typedef struct _KexPollSource KexPollSource;

#define KEX_TICKS_PER_SECOND 2

/* Either may free any watch, and `ready` may come without cause. */
typedef struct
{
  /* `condition` is 0 after kex_poll_source_wake(). */
  void (*ready) (gpointer owner, GIOCondition condition);
  /* Time in which the process was frozen or suspended counts as one tick, so a deadline counted in
   * ticks never blames the other end for it. */
  void (*tick) (gpointer owner);
} KexPollSourceFuncs;

/* Waits for G_IO_IN at first. Free the watch before closing `fd`. NULL, with errno set, if the
 * system is out of resources. */
KexPollSource *kex_poll_source_new (int fd, const KexPollSourceFuncs *funcs, gpointer owner);
void kex_poll_source_free (KexPollSource *self);

/* G_IO_IN, G_IO_OUT, both or neither. Errors and hang-ups are always reported. */
void kex_poll_source_set_condition (KexPollSource *self, GIOCondition condition);
/* Calls `ready` soon from the main loop, once however often it is asked. */
void kex_poll_source_wake (KexPollSource *self);
