#include "ui/table/kex-turn-title.h"

#include "library/kex-words.h"
#include "ui/boards/kex-seat-symbol.h"
#include "ui/model/kex-phrases.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/teams/kex-team-phrases.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define URGENT_SECONDS 5

struct _KexTurnTitle
{
  AdwBin parent_instance;

  KexSeatSymbol *symbol;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *clock;

  KexTableView *view;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (KexTurnTitle, kex_turn_title, ADW_TYPE_BIN)

static void
update_clock (gpointer user_data)
{
  KexTurnTitle *self = user_data;
  KexTable *table = kex_table_view_get_table (self->view);
  gint64 deadline = kex_table_get_deadline (table);
  gint64 left = MAX (deadline - g_get_monotonic_time (), 0);
  guint seconds = MIN ((left + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC,
                       kex_table_get_options (table)->turn_seconds);
  g_autofree char *text = g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%u second left", "%u seconds left", seconds), seconds);

  self->tick_source = 0;
  kex_label_set_optional (self->clock, deadline != 0 ? text : NULL);
  kex_widget_set_spoken_name (GTK_WIDGET (self->clock), spoken);
  kex_widget_set_css_class (GTK_WIDGET (self->clock), "urgent", seconds <= URGENT_SECONDS);
  if (left > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_source = g_timeout_add_once (left % G_USEC_PER_SEC / 1000 + 1, update_clock, self);
}

static char *
dup_whereabouts (KexTurnTitle *self)
{
  KexSession *session = kex_table_view_get_session (self->view);
  KexTable *table = kex_table_view_get_table (self->view);

  if (kex_session_is_local (session))
    return kex_words_dup_title (kex_table_get_setup (table));
  if (kex_table_get_score (table)->round != 0)
    return kex_tournament_dup_table (kex_session_get_party (session), table);
  return kex_phrases_dup_table (table);
}

static void
update (KexTurnTitle *self)
{
  const KexMatch *match = kex_table_view_get_shown (self->view);
  KexResult result = kex_match_get_result (match);
  guint seat = result.outcome == KEX_OUTCOME_WIN ? result.winner : kex_match_get_turn (match);
  KexTable *table = kex_table_view_get_table (self->view);
  g_autofree char *title = kex_team_phrases_dup_turn (table, match);
  g_autofree char *subtitle = kex_table_view_dup_best_scores (self->view);

  if (title == NULL)
    title = kex_phrases_dup_turn (match, kex_table_view_get_palette (self->view),
                                  kex_table_view_get_addressed_seats (self->view));
  if (subtitle == NULL)
    subtitle = kex_team_phrases_dup_votes (table, match);
  if (subtitle == NULL)
    subtitle = dup_whereabouts (self);
  kex_widget_set_spoken_name (GTK_WIDGET (self), title);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->subtitle, subtitle);
  kex_seat_symbol_set_seat (self->symbol, seat);
  gtk_widget_set_visible (GTK_WIDGET (self->symbol), seat != KEX_NO_SEAT);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  update_clock (self);
}

static void
kex_turn_title_dispose (GObject *object)
{
  KexTurnTitle *self = KEX_TURN_TITLE (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (kex_turn_title_parent_class)->dispose (object);
}

static void
kex_turn_title_class_init (KexTurnTitleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_turn_title_dispose;

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-turn-title.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTurnTitle, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexTurnTitle, title);
  gtk_widget_class_bind_template_child (widget_class, KexTurnTitle, subtitle);
  gtk_widget_class_bind_template_child (widget_class, KexTurnTitle, clock);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
kex_turn_title_init (KexTurnTitle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_turn_title_new (KexTableView *view)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  KexTurnTitle *self = g_object_new (KEX_TYPE_TURN_TITLE, NULL);

  self->view = g_object_ref (view);
  kex_seat_symbol_set_palette (self->symbol, kex_table_view_get_palette (view));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
