#include "Diagnostics.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace consthash {

static void report(DiagnosticsEngine &Diags, DiagnosticsEngine::Level Level,
                   SourceLocation Where, const Twine &Message,
                   const FixItHint &Fix = {}) {
  // Clang drops all but ASCII from a message whose whole format is "%0".
  Diags.Report(Where, Diags.getCustomDiagID(Level, "%0%1"))
      << Message.str() << "" << Fix;
}

void reportError(DiagnosticsEngine &Diags, SourceLocation Where,
                 const Twine &Message) {
  report(Diags, DiagnosticsEngine::Error, Where, Message);
}

void reportNote(DiagnosticsEngine &Diags, SourceLocation Where,
                const Twine &Message) {
  report(Diags, DiagnosticsEngine::Note, Where, Message);
}

bool reportWarning(DiagnosticsEngine &Diags, SourceLocation Where,
                   const Twine &Message, const FixItHint &Fix) {
  // Custom diagnostics ignore the warning flags. So take the level that Clang
  // would give here to a warning of its own which has no -W flag.
  DiagnosticsEngine::Level Level =
      Diags.getDiagnosticLevel(diag::warn_not_compound_assign, Where);
  if (Level == DiagnosticsEngine::Ignored)
    return false;
  report(Diags, Level, Where, Message, Fix);
  return true;
}

} // namespace consthash
