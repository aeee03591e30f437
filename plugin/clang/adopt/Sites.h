// What a call of an adopted function names, and what it gives.
//
// A *site* is such a call whose text is a literal, and whose other arguments
// are defaults or the literal's size.

#ifndef CONSTHASH_CLANG_ADOPT_SITES_H
#define CONSTHASH_CLANG_ADOPT_SITES_H

#include "adopt/CallText.h"
#include "adopt/Evaluator.h"
#include "adopt/ValueMember.h"
#include "names/Name.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace consthash {

/// A call that gives text to an adopted function.
struct AdoptedCall : CallText {
  bool isSite() const { return Is == Literal; }
  bool hasValue() const { return Value && !Value->failed(); }
  /// Its text is this object's. \p IsConstant is as for Evaluation::result.
  Name name(bool IsConstant) const;

  const clang::Expr *Call;
  /// Its position among the adopt options.
  unsigned Function;

  /// These three are null unless it is a site. So are the last two if Member
  /// has a fault.
  const ValueMember *Member = nullptr;
  std::shared_ptr<const Evaluation> Result = nullptr, Value = nullptr;
};

/// Evaluates each distinct call once.
class Sites {
public:
  Sites(const AdoptedFunctions &Adopted, clang::Sema &Semantics)
      : Adopted(Adopted), Semantics(Semantics), Compiler(Semantics) {}

  /// Gives nothing for any other expression. \p AsConstant is its result, if
  /// Clang has had to work that out already.
  std::optional<AdoptedCall> read(const clang::Expr &E,
                                  const clang::APValue *AsConstant = nullptr);

  /// What \p E gives, if it reads a member of a site's result or calls a method
  /// on it, as a conversion does. Otherwise null.
  std::shared_ptr<const Evaluation> readAround(const clang::Expr &E);

  /// The call that made \p Object from \p Literal, if the first is of an
  /// adopted class and the second is a string literal. Otherwise null.
  clang::Expr *convert(const clang::TemplateArgument &Literal,
                       const clang::TemplateArgument &Object);

private:
  using Shared = std::shared_ptr<const Evaluation>;

  Shared resultOf(const AdoptedCall &Site, const clang::APValue *AsConstant);
  Shared memberOf(const AdoptedCall &Site, const clang::ValueDecl &Member);

  const AdoptedFunctions &Adopted;
  clang::Sema &Semantics;
  Evaluator Compiler;
  std::map<const clang::Type *, ValueMember> ValueMembers;
  /// By CallText::Key, and then the member if any. A failure is not kept, since
  /// a definition may still come.
  llvm::StringMap<Shared> Evaluated;
};

/// \p E without the parentheses, casts, temporaries and plain copies that leave
/// an object as it is. Sets \p AsConstant if one of them holds its value.
const clang::Expr &objectIn(const clang::Expr &E, clang::APValue &AsConstant);

} // namespace consthash

#endif
