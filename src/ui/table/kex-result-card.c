#include "ui/table/kex-result-card.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/model/kex-phrases.h"
#include "ui/results/kex-place-list.h"
#include "ui/solo/kex-next-step.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-confetti.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define LONG_TITLE_CHARS 22

struct _KexResultCard
{
  AdwBin parent_instance;

  KexSeatSymbol *symbol;
  GtkWidget *trophy;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *scores;
  KexNextStep *next_step;
  GtkButton *rematch_button;

  KexTableView *view; /* an ancestor */
  gboolean dismissed;
};

G_DEFINE_FINAL_TYPE (KexResultCard, kex_result_card, ADW_TYPE_BIN)

static void
greet (KexResultCard *self, const char *title)
{
  kex_board_announce (kex_table_view_get_board (self->view), title);
  if (kex_next_step_is_feat (self->next_step))
    kex_confetti_throw (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
describe (KexResultCard *self, const KexMatch *match)
{
  KexPalette *palette = kex_table_view_get_palette (self->view);
  const KexTableScore *score = kex_table_get_score (kex_table_view_get_table (self->view));
  KexResult result = kex_match_get_result (match);
  g_autofree char *title =
      kex_phrases_dup_result (match, palette, kex_table_view_get_addressed_seats (self->view));
  g_autofree char *detail = score->adjudicated ? g_strdup (_ ("The round was ended early"))
                                               : kex_phrases_dup_result_detail (match, palette);
  g_autofree char *scores = kex_table_view_dup_best_scores (self->view);

  kex_next_step_show (self->next_step, kex_table_view_get_session (self->view),
                      kex_table_view_get_table (self->view));
  kex_widget_set_css_class (GTK_WIDGET (self->rematch_button), "suggested-action",
                            !kex_next_step_has_offer (self->next_step));
  kex_widget_set_spoken_name (GTK_WIDGET (self), title);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) && !self->dismissed)
    greet (self, title);

  gtk_label_set_label (self->title, title);
  kex_widget_set_css_class (GTK_WIDGET (self->title), "long",
                            g_utf8_strlen (title, -1) > LONG_TITLE_CHARS);
  gtk_label_set_label (self->detail, detail);
  kex_label_set_optional (self->scores, scores);
  kex_seat_symbol_set_seat (self->symbol,
                            result.outcome == KEX_OUTCOME_WIN ? result.winner : KEX_NO_SEAT);
  gtk_widget_set_visible (GTK_WIDGET (self->symbol), result.outcome == KEX_OUTCOME_WIN);
  gtk_widget_set_visible (self->trophy, result.outcome != KEX_OUTCOME_DRAW);
  gtk_button_set_label (self->rematch_button,
                        result.outcome == KEX_OUTCOME_SOLVED ? _ ("_Try Again") : _ ("_Rematch"));
  /* A tournament has no rematch, and its standings are in the lobby. */
  if (score->round != 0)
    g_object_set (self->rematch_button, "label", _ ("Standings"), "action-name", "win.back", NULL);
}

static void
update (KexResultCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const KexMatch *match = kex_table_view_get_shown (self->view);
  gboolean over = kex_match_is_over (match);
  gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;

  if (over)
    describe (self, match);
  else
    self->dismissed = FALSE;

  gtk_widget_set_visible (widget, over && !self->dismissed);
  if (had_focus && !gtk_widget_get_visible (widget))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_dismiss_clicked (KexResultCard *self)
{
  self->dismissed = TRUE;
  update (self);
}

static void
kex_result_card_class_init (KexResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_NEXT_STEP);
  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-result-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, trophy);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, detail);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, scores);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, next_step);
  gtk_widget_class_bind_template_child (widget_class, KexResultCard, rematch_button);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss_clicked);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
kex_result_card_init (KexResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_result_card_new (KexTableView *view)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  KexResultCard *self = g_object_new (KEX_TYPE_RESULT_CARD, NULL);

  self->view = view;
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->scores))),
                              kex_place_list_new (view), GTK_WIDGET (self->scores));
  kex_seat_symbol_set_palette (self->symbol, kex_table_view_get_palette (view));
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
