#include "ui/start/kex-nearby-row.h"

#include "core/kex-text.h"
#include "ui/model/kex-intent.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexNearbyRow
{
  AdwActionRow parent_instance;

  GtkWidget *lock;
  GtkWidget *button;
  KexNearbyParty *party;
};

G_DEFINE_FINAL_TYPE (KexNearbyRow, kex_nearby_row, ADW_TYPE_ACTION_ROW)

static char *
describe (KexNearbyParty *party)
{
  guint players = kex_nearby_party_get_announcement (party)->players;
  guint seats = kex_nearby_party_get_announcement (party)->free_seats;
  g_autofree char *who = g_strdup_printf (ngettext ("%u player", "%u players", players), players);
  g_autofree char *room =
      g_strdup_printf (ngettext ("%u free seat", "%u free seats", seats), seats);

  if (!kex_nearby_party_is_compatible (party))
    return g_strdup (_ ("Uses another version of Kex"));
  return g_strjoin (" · ", who, room, NULL);
}

static void
update (KexNearbyRow *self)
{
  const KexAnnouncement *said = kex_nearby_party_get_announcement (self->party);
  g_autofree char *name = kex_text_dup_isolated (said->name);
  g_autofree char *subtitle = describe (self->party);
  /* Translators: %s is the name of a party */
  g_autofree char *join = g_strdup_printf (_ ("Join %s"), name);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  gtk_widget_set_visible (self->lock, said->needs_password);
  kex_widget_set_spoken_name (self->button, join);
}

static void
on_join_clicked (KexNearbyRow *self)
{
  kex_intent_emit (kex_intent_new_join_nearby (self->party), self);
}

static void
kex_nearby_row_finalize (GObject *object)
{
  KexNearbyRow *self = KEX_NEARBY_ROW (object);

  g_clear_object (&self->party);

  G_OBJECT_CLASS (kex_nearby_row_parent_class)->finalize (object);
}

static void
kex_nearby_row_class_init (KexNearbyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_nearby_row_finalize;
  kex_intent_install_signal (KEX_TYPE_NEARBY_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-nearby-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexNearbyRow, lock);
  gtk_widget_class_bind_template_child (widget_class, KexNearbyRow, button);
  gtk_widget_class_bind_template_callback (widget_class, on_join_clicked);
}

static void
kex_nearby_row_init (KexNearbyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kex_row_set_button (ADW_ACTION_ROW (self), self->button);
}

GtkWidget *
kex_nearby_row_new (KexNearbyParty *party)
{
  g_return_val_if_fail (KEX_IS_NEARBY_PARTY (party), NULL);

  KexNearbyRow *self = g_object_new (KEX_TYPE_NEARBY_ROW, NULL);

  self->party = g_object_ref (party);
  g_signal_connect_object (party, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
