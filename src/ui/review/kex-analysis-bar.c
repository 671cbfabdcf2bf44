#include "ui/review/kex-analysis-bar.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexAnalysisBar
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkProgressBar *progress;
  GtkLabel *summary;

  KexReview *review;
};

G_DEFINE_FINAL_TYPE (KexAnalysisBar, kex_analysis_bar, ADW_TYPE_BIN)

static void
update (KexAnalysisBar *self)
{
  static const char *const pages[] = {
    [KEX_ANALYSIS_IDLE] = "idle",
    [KEX_ANALYSIS_RUNNING] = "running",
    [KEX_ANALYSIS_DONE] = "done",
  };
  g_autofree char *summary = NULL;
  guint count;

  kex_review_get_turning_points (self->review, &count);
  summary = count == 0 ? g_strdup (_ ("No turning points"))
                       : g_strdup_printf (ngettext ("%u turning point", "%u turning points", count),
                                          count);
  gtk_label_set_label (self->summary, summary);
  gtk_progress_bar_set_fraction (self->progress, kex_review_get_progress (self->review));
  kex_stack_show_named (self->stack, pages[kex_review_get_analysis_state (self->review)]);
}

void
kex_analysis_bar_set_review (KexAnalysisBar *self, KexReview *review)
{
  g_return_if_fail (KEX_IS_ANALYSIS_BAR (self));

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "analysis-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (GTK_WIDGET (self), kex_review_can_analyse (review));
}

void
kex_analysis_bar_forbid (KexAnalysisBar *self)
{
  g_return_if_fail (KEX_IS_ANALYSIS_BAR (self));

  g_signal_handlers_disconnect_by_data (self->review, self);
  kex_stack_show_named (self->stack, "forbidden");
}

static void
on_analyse_clicked (KexAnalysisBar *self)
{
  kex_review_analyse (self->review);
}

static void
on_cancel_clicked (KexAnalysisBar *self)
{
  kex_review_cancel_analysis (self->review);
}

static void
kex_analysis_bar_dispose (GObject *object)
{
  g_clear_object (&KEX_ANALYSIS_BAR (object)->review);

  G_OBJECT_CLASS (kex_analysis_bar_parent_class)->dispose (object);
}

static void
kex_analysis_bar_class_init (KexAnalysisBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_analysis_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-analysis-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexAnalysisBar, stack);
  gtk_widget_class_bind_template_child (widget_class, KexAnalysisBar, progress);
  gtk_widget_class_bind_template_child (widget_class, KexAnalysisBar, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_analyse_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
kex_analysis_bar_init (KexAnalysisBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
