#include "net/kex-poll-source.h"

#include <sys/epoll.h>

#define EVENTS_PER_TURN 64

G_STATIC_ASSERT ((int) G_IO_IN == (int) EPOLLIN && (int) G_IO_OUT == (int) EPOLLOUT);
G_STATIC_ASSERT ((int) G_IO_ERR == (int) EPOLLERR && (int) G_IO_HUP == (int) EPOLLHUP);

struct _KexPollSource
{
  const KexPollSourceFuncs *funcs;
  gpointer owner;
  GList wake_link; /* its data is set while it is queued */
  GIOCondition condition;
  int fd;
};

typedef struct
{
  GSource source;
  gpointer tag;
  GPtrArray *by_fd; /* so that a watch which is freed during a turn is simply not found */
  GQueue woken;
  guint n_watches;
  guint ticker;
  int epoll_fd;
} Poller;

/* Made on first use, and kept. */
static Poller *poller;

static KexPollSource *
find_watch (guint fd)
{
  return g_ptr_array_index (poller->by_fd, fd);
}

static gboolean
prepare (GSource *source, int *timeout)
{
  return poller->woken.length > 0;
}

static void
dispatch_events (void)
{
  struct epoll_event events[EVENTS_PER_TURN];
  const int n_events = epoll_wait (poller->epoll_fd, events, EVENTS_PER_TURN, 0);

  for (int i = 0; i < n_events; i++)
    {
      const KexPollSource *watch = find_watch ((guint) events[i].data.fd);

      if (watch != NULL)
        watch->funcs->ready (watch->owner, (GIOCondition) events[i].events);
    }
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  if (g_source_query_unix_fd (source, poller->tag) != 0)
    dispatch_events ();

  for (guint n = poller->woken.length; n > 0 && poller->woken.length > 0; n--)
    {
      const KexPollSource *watch = g_steal_pointer (&g_queue_pop_head_link (&poller->woken)->data);

      watch->funcs->ready (watch->owner, 0);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
tick (gpointer user_data)
{
  for (guint fd = 0; fd < poller->by_fd->len; fd++)
    {
      const KexPollSource *watch = find_watch (fd);

      if (watch != NULL)
        watch->funcs->tick (watch->owner);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
ensure_poller (void)
{
  static GSourceFuncs funcs = { .prepare = prepare, .dispatch = dispatch };
  int epoll_fd;

  if (poller != NULL)
    return TRUE;
  epoll_fd = epoll_create1 (EPOLL_CLOEXEC);
  if (epoll_fd < 0)
    return FALSE;

  poller = (Poller *) g_source_new (&funcs, sizeof (Poller));
  poller->epoll_fd = epoll_fd;
  poller->by_fd = g_ptr_array_new ();
  poller->tag = g_source_add_unix_fd (&poller->source, epoll_fd, G_IO_IN);
  /* Otherwise GLib takes the descriptor out and puts it back around each dispatch, and wakes itself
   * up both times. */
  g_source_set_can_recurse (&poller->source, TRUE);
  g_source_attach (&poller->source, NULL);
  return TRUE;
}

static gboolean
control (int operation, int fd, GIOCondition condition)
{
  struct epoll_event event = { .events = condition, .data.fd = fd };

  return epoll_ctl (poller->epoll_fd, operation, fd, &event) == 0;
}

KexPollSource *
kex_poll_source_new (int fd, const KexPollSourceFuncs *funcs, gpointer owner)
{
  KexPollSource *self;

  if (!ensure_poller () || !control (EPOLL_CTL_ADD, fd, G_IO_IN))
    return NULL;

  self = g_new (KexPollSource, 1);
  *self = (KexPollSource){ .funcs = funcs, .owner = owner, .condition = G_IO_IN, .fd = fd };

  if ((guint) fd >= poller->by_fd->len)
    g_ptr_array_set_size (poller->by_fd, fd + 1);
  poller->by_fd->pdata[fd] = self;
  if (poller->n_watches++ == 0)
    poller->ticker = g_timeout_add (1000 / KEX_TICKS_PER_SECOND, tick, NULL);
  return self;
}

void
kex_poll_source_free (KexPollSource *self)
{
  control (EPOLL_CTL_DEL, self->fd, 0);
  poller->by_fd->pdata[self->fd] = NULL;
  if (self->wake_link.data != NULL)
    g_queue_unlink (&poller->woken, &self->wake_link);
  if (--poller->n_watches == 0)
    g_clear_handle_id (&poller->ticker, g_source_remove);
  g_free (self);
}

void
kex_poll_source_set_condition (KexPollSource *self, GIOCondition condition)
{
  if (condition != self->condition && control (EPOLL_CTL_MOD, self->fd, condition))
    self->condition = condition;
}

void
kex_poll_source_wake (KexPollSource *self)
{
  if (self->wake_link.data != NULL)
    return;
  self->wake_link.data = self;
  g_queue_push_tail_link (&poller->woken, &self->wake_link);
}
