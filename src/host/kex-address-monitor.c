#include "host/kex-address-monitor.h"

#include <errno.h>
#include <glib-unix.h>
#include <linux/rtnetlink.h>
#include <sys/socket.h>

struct _KexAddressMonitor
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (KexAddressMonitor, kex_address_monitor, G_TYPE_OBJECT)

/* What the kernel says does not matter, nor that it had to drop some: listeners look afresh. */
static gboolean
on_news (int fd, GIOCondition condition, gpointer self)
{
  char byte;

  while (recv (fd, &byte, 1, 0) >= 0 || errno == ENOBUFS)
    continue;
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static void
kex_address_monitor_class_init (KexAddressMonitorClass *klass)
{
  g_signal_new ("changed", KEX_TYPE_ADDRESS_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

/* Where netlink is forbidden, getifaddrs() has no addresses to give either. */
static void
kex_address_monitor_init (KexAddressMonitor *self)
{
  const struct sockaddr_nl groups = {
    .nl_family = AF_NETLINK,
    .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR,
  };
  const int fd = socket (AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_ROUTE);

  if (fd >= 0 && bind (fd, (const struct sockaddr *) &groups, sizeof groups) == 0)
    g_unix_fd_add (fd, G_IO_IN | G_IO_ERR, on_news, self);
  else if (fd >= 0)
    close (fd);
}

KexAddressMonitor *
kex_address_monitor_get_default (void)
{
  static KexAddressMonitor *monitor;

  if (monitor == NULL)
    monitor = g_object_new (KEX_TYPE_ADDRESS_MONITOR, NULL);
  return monitor;
}
