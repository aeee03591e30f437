#include "adopt/ValueMember.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace consthash {

using Members = SmallVector<const ValueDecl *, 2>;

QualType typeGivenBy(const ValueDecl &Member) {
  const FunctionDecl *Method = Member.getAsFunction();
  return (Method ? Method->getReturnType().getNonReferenceType()
                 : Member.getType())
      .getUnqualifiedType();
}

/// Those of one width are taken to agree, as signed and unsigned ones do.
static Members integerConversions(const CXXRecordDecl &Class) {
  const ASTContext &Context = Class.getASTContext();
  Members Found;
  for (const NamedDecl *Visible : Class.getVisibleConversionFunctions()) {
    const auto *Conversion =
        dyn_cast<CXXConversionDecl>(Visible->getUnderlyingDecl());
    if (Conversion && !Conversion->isDeleted() &&
        isHashInteger(typeGivenBy(*Conversion)) &&
        llvm::none_of(Found, [&](const ValueDecl *Other) {
          return Context.getIntWidth(typeGivenBy(*Other)) ==
                 Context.getIntWidth(typeGivenBy(*Conversion));
        }))
      Found.push_back(Conversion);
  }
  return Found;
}

static void addIntegerFields(const CXXRecordDecl &Class, Members &Found) {
  for (const CXXBaseSpecifier &Base : Class.bases())
    addIntegerFields(*Base.getType()->getAsCXXRecordDecl(), Found);
  for (const FieldDecl *Field : Class.fields())
    if (isHashInteger(Field->getType()) && Field->getIdentifier())
      Found.push_back(Field);
}

ValueMember::ValueMember(QualType Result, const ASTContext &Context) {
  std::string Gives =
      "it gives '" + Result.getAsString(Context.getPrintingPolicy()) + "'";
  if (const RecordDecl *Record = Result->getAsRecordDecl()) {
    Members Conversions, Fields;
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record)) {
      Conversions = integerConversions(*Class);
      addIntegerFields(*Class, Fields);
    } else {
      llvm::copy_if(
          Record->fields(), std::back_inserter(Fields),
          [](auto *Field) { return isHashInteger(Field->getType()); });
    }
    if (Conversions.size() != 1 && Fields.size() != 1) {
      Fault = Gives + ", which converts to " +
              (Conversions.empty() ? "no integer" : "several integers") +
              " and has " + std::to_string(Fields.size()) +
              " integer members; it needs one conversion or one member";
      return;
    }
    Member = Conversions.size() == 1 ? Conversions.front() : Fields.front();
    Result = typeGivenBy(*Member);
  }

  if (!isHashInteger(Result))
    Fault = Gives + ", and not an integer or a class";
  else if (!(Own = findOwnAlgorithm(Context.getIntWidth(Result))))
    Fault = "its value has " + std::to_string(Context.getIntWidth(Result)) +
            " bits, and only 32 and 64 can be checked";
}

} // namespace consthash
