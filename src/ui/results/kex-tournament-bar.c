#include "ui/results/kex-tournament-bar.h"

#include "ui/results/kex-score-grid.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define TICK_MS 250

struct _KexTournamentBar
{
  GtkBox parent_instance;

  GtkLabel *headline;
  GtkLabel *outlook;
  GtkLabel *clock;
  GtkWidget *start_button;
  GtkWidget *table_button;
  GtkButton *rest_button;
  GtkMenuButton *people_button;

  KexParty *party;
  KexTableView *view; /* weak */
  gboolean personal;
  guint timer;
};

G_DEFINE_FINAL_TYPE (KexTournamentBar, kex_tournament_bar, GTK_TYPE_BOX)

static KexTournament *
get_tournament (KexTournamentBar *self)
{
  return kex_party_get_tournament (self->party);
}

static gboolean
tick (gpointer user_data)
{
  KexTournamentBar *self = user_data;
  const gint64 left = kex_tournament_get_deadline (get_tournament (self)) - g_get_monotonic_time ();
  g_autofree char *text =
      g_strdup_printf ("%u", (guint) ((MAX (left, 0) + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC));

  gtk_label_set_label (self->clock, text);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_in_the_way (KexTournamentBar *self)
{
  return self->view != NULL
         && kex_table_get_score (kex_table_view_get_table (self->view))->round != 0
         && !kex_match_is_over (kex_table_view_get_shown (self->view));
}

/* Of anybody at this computer, while it is under way. */
static KexTable *
find_own_match (KexTournamentBar *self)
{
  const KexEntrant *own;

  for (guint i = 0; (own = kex_tournament_get_local_entrant (get_tournament (self), i)) != NULL;
       i++)
    {
      KexTable *table = kex_party_find_table (self->party, own->table);

      if (table != NULL && kex_table_get_joined (table)
          && kex_table_get_phase (table) == KEX_PHASE_PLAYING)
        return table;
    }
  return NULL;
}

static void
show_buttons (KexTournamentBar *self, gboolean counting)
{
  KexTournament *tournament = get_tournament (self);
  const KexEntrant *own = kex_tournament_get_local_entrant (tournament, 0);
  const gboolean several = kex_tournament_is_shared (tournament);
  const gboolean resting = own != NULL && own->resting;
  const gboolean too_late = kex_tournament_is_at_final (tournament)
                            && kex_tournament_get_stage (tournament) == KEX_STAGE_PLAYING;

  gtk_widget_set_visible (self->start_button, counting && kex_tournament_get_managed (tournament));
  gtk_widget_set_visible (self->table_button, find_own_match (self) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rest_button), own != NULL && !several && !too_late);
  gtk_widget_set_visible (GTK_WIDGET (self->people_button), several && !too_late);
  gtk_button_set_label (self->rest_button, resting ? _ ("Take Part") : _ ("Sit Out"));
}

static void
describe (KexTournamentBar *self)
{
  KexTournament *tournament = get_tournament (self);
  const gboolean counting = kex_tournament_get_deadline (tournament) != 0;
  g_autofree char *headline = kex_tournament_dup_headline (self->party);
  g_autofree char *outlook = self->personal ? kex_tournament_dup_outlook (self->party) : NULL;

  if (self->personal && gtk_widget_get_root (GTK_WIDGET (self)) != NULL
      && !g_str_equal (headline, gtk_label_get_label (self->headline)))
    kex_speech_announce (GTK_WIDGET (self), headline);
  gtk_label_set_label (self->headline, headline);
  kex_label_set_optional (self->outlook, outlook);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), counting);
  gtk_widget_set_visible (gtk_widget_get_parent (self->start_button), self->personal);
  show_buttons (self, counting);
  if (counting && tick (self))
    self->timer = g_timeout_add (TICK_MS, tick, self);
}

static void
update (KexTournamentBar *self)
{
  const gboolean wanted =
      kex_tournament_is_running (get_tournament (self)) && !is_in_the_way (self);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), wanted);
  if (wanted)
    describe (self);
}

static void
on_start_clicked (KexTournamentBar *self)
{
  kex_tournament_start_round (get_tournament (self));
}

static void
on_table_clicked (KexTournamentBar *self)
{
  KexTable *table = find_own_match (self);

  if (table != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "party.show-table", "u",
                                kex_table_get_id (table));
}

static void
on_rest_clicked (KexTournamentBar *self)
{
  const KexEntrant *own = kex_tournament_get_local_entrant (get_tournament (self), 0);

  if (own != NULL)
    kex_tournament_sit_out (get_tournament (self), own->player, !own->resting);
}

static void
on_person_toggled (GtkCheckButton *button, KexPlayer *player)
{
  KexTournamentBar *self =
      KEX_TOURNAMENT_BAR (gtk_widget_get_ancestor (GTK_WIDGET (button), KEX_TYPE_TOURNAMENT_BAR));

  kex_tournament_sit_out (get_tournament (self), player, !gtk_check_button_get_active (button));
}

static void
list_people (GtkMenuButton *menu_button, gpointer user_data)
{
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const KexEntrant *own;

  for (guint i = 0;
       (own = kex_tournament_get_local_entrant (get_tournament (user_data), i)) != NULL; i++)
    {
      const char *name = kex_player_get_display_name (own->player);
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", kex_name_label_new (name),
                                        "active", !own->resting, NULL);

      kex_widget_set_spoken_name (button, name);
      g_signal_connect_object (button, "toggled", G_CALLBACK (on_person_toggled), own->player, 0);
      gtk_box_append (list, button);
    }
  gtk_menu_button_set_popover (menu_button, g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

static void
kex_tournament_bar_dispose (GObject *object)
{
  KexTournamentBar *self = KEX_TOURNAMENT_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_weak_pointer (&self->view);
  g_clear_object (&self->party);

  G_OBJECT_CLASS (kex_tournament_bar_parent_class)->dispose (object);
}

static void
kex_tournament_bar_class_init (KexTournamentBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_tournament_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("results/kex-tournament-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, headline);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, outlook);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, clock);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, start_button);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, table_button);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, rest_button);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentBar, people_button);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_table_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_rest_clicked);
}

static void
kex_tournament_bar_init (KexTournamentBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->people_button, list_people, self, NULL);
}

GtkWidget *
kex_tournament_bar_new (KexParty *party, gboolean personal)
{
  KexTournamentBar *self;

  g_return_val_if_fail (KEX_IS_PARTY (party), NULL);

  self = g_object_new (KEX_TYPE_TOURNAMENT_BAR, NULL);
  self->party = g_object_ref (party);
  self->personal = personal;
  g_signal_connect_object (get_tournament (self), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::connected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
kex_tournament_bar_set_view (KexTournamentBar *self, KexTableView *view)
{
  g_return_if_fail (KEX_IS_TOURNAMENT_BAR (self));

  g_set_weak_pointer (&self->view, view);
  update (self);
}
