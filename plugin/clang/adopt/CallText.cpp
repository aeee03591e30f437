// A literal may reach the function through *carriers*: objects such as a
// string_view, which point to the text or hold a copy of it. Making a carrier
// is a call too, and has the same rules for its other arguments.

#include "adopt/CallText.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;

namespace consthash {

const FunctionDecl *calleeOf(const Expr &E) {
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&E))
    return Construction->getConstructor();
  const auto *Call = dyn_cast<CallExpr>(&E);
  return Call ? Call->getDirectCallee() : nullptr;
}

static bool pointsToCharacters(QualType T) {
  if (!T->isPointerType() && !T->isArrayType())
    return false;
  const Type *Element = T->getPointeeOrArrayElementType();
  return Element->isAnyCharacterType() || Element->isVoidType();
}

static bool hasRoomForText(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return T->isPointerType() || T->isReferenceType() || pointsToCharacters(T);
  return llvm::any_of(
             Class->bases(),
             [](auto &Base) { return hasRoomForText(Base.getType()); }) ||
         llvm::any_of(Class->fields(), [](const FieldDecl *Field) {
           return hasRoomForText(Field->getType());
         });
}

/// Tells a string from a class that merely has one among its members.
static bool looksLikeString(const CXXRecordDecl &Class) {
  return llvm::any_of(Class.decls(), [](const Decl *Member) {
    const FunctionDecl *Method = Member->getAsFunction();
    if (isa_and_nonnull<CXXConstructorDecl>(Method))
      return Method->getNumParams() != 0 &&
             pointsToCharacters(
                 Method->getParamDecl(0)->getType().getNonReferenceType());
    return Method && pointsToCharacters(Method->getReturnType()) &&
           Method->getIdentifier() && Method->getName() == "data";
  });
}

/// An adopted class may point to its text too, but what it brings is a value.
static bool isCarrier(QualType T, const FunctionDecl &Callee,
                      const AdoptedFunctions &Adopted) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && hasRoomForText(T) &&
         !Adopted.hasConstructorOf(*Class) &&
         !declaresSameEntity(Class, cast<Decl>(Callee.getDeclContext()));
}

static bool isText(QualType T, const FunctionDecl &Callee,
                   const AdoptedFunctions &Adopted) {
  return pointsToCharacters(T) || (isCarrier(T, Callee, Adopted) &&
                                   looksLikeString(*T->getAsCXXRecordDecl()));
}

/// A seed can happen to equal the length, and only its declaration tells.
static bool isSeed(const ParmVarDecl &Parameter) {
  std::string Name = Parameter.getName().lower();
  auto Mentions = [&](std::initializer_list<StringRef> Words) {
    return llvm::any_of(
        Words, [&](StringRef Word) { return StringRef(Name).contains(Word); });
  };
  if (Name == "n" || Mentions({"len", "size", "count", "num", "bytes"}))
    return false;
  return Parameter.hasDefaultArg() || Name == "h" ||
         Mentions({"seed", "salt", "basis", "init", "hash", "crc", "state",
                   "val", "prev", "start"});
}

namespace {

class Reader {
public:
  Reader(const FunctionDecl &Callee, const AdoptedFunctions &Adopted,
         CallText &Result)
      : Callee(Callee), Adopted(Adopted), Result(Result), Key(Result.Key) {}

  /// Whether \p Call has one literal, and otherwise only defaults and its size.
  bool readCall(const Expr &Call);
  /// For `"text"_hs` where the operator is a template, and `hash<"text">()`.
  bool readTemplateArguments();
  /// Gives nothing for a wide literal that is not Unicode.
  std::optional<std::string> text();

  bool SawText = false;

private:
  const Expr *bare(const Expr *E);
  void discardFirstChild(const Expr &Parent);
  bool readText(const Expr &Argument);
  bool readSize(const Expr &Argument);
  bool readArrayIn(const APValue &Value, QualType T);
  void addUnit(const llvm::APSInt &Unit);
  void addToKey(uint64_t Part) {
    const auto *Bytes = reinterpret_cast<const char *>(&Part);
    Key.append(Bytes, Bytes + sizeof Part);
  }
  void addToKey(const void *Part) {
    addToKey(reinterpret_cast<uintptr_t>(Part));
  }

  const FunctionDecl &Callee;
  const AdoptedFunctions &Adopted;
  CallText &Result;
  SmallVectorImpl<char> &Key;
  const StringLiteral *Literal = nullptr;
  SmallVector<uint32_t, 64> Units;
  unsigned UnitSize = 1;
  /// Without a size, text ends at its first NUL.
  bool IsSized = false;
};

} // namespace

void Reader::discardFirstChild(const Expr &Parent) {
  Stmt *&Child = *const_cast<Expr &>(Parent).child_begin();
  Result.Discarded.push_back(&Child);
  Result.HasEffect |= cast<Expr>(Child)->HasSideEffects(Callee.getASTContext());
}

/// Undoes what leaves text as it is: casts, temporaries, copies and braces.
const Expr *Reader::bare(const Expr *E) {
  for (const Expr *Before = nullptr; E != Before;) {
    Before = E;
    E = E->IgnoreImplicit()->IgnoreParenCasts();
    if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E)) {
      E = Default->getExpr();
    } else if (const auto *Copy = dyn_cast<CXXConstructExpr>(E);
               Copy && Copy->isElidable()) {
      E = Copy->getArg(0);
    } else if (const auto *List = dyn_cast<InitListExpr>(E);
               List && List->isSemanticForm() && List->isTransparent()) {
      E = List->getInit(0);
    } else if (const auto *Comma = dyn_cast<BinaryOperator>(E);
               Comma && Comma->isCommaOp()) {
      discardFirstChild(*Comma);
      E = Comma->getRHS();
    }
  }
  return E;
}

bool Reader::readText(const Expr &Argument) {
  const Expr *Source = bare(&Argument);
  if ((Literal = dyn_cast<StringLiteral>(Source))) {
    IsSized = Argument.getType()->isArrayType();
    addToKey(Literal->getCharByteWidth());
    addToKey(Literal->getLength());
    llvm::append_range(Key, Literal->getBytes());
    return SawText = pointsToCharacters(Argument.getType()) ||
                     isCarrier(Argument.getType(), Callee, Adopted);
  }
  return isa<CXXConstructExpr, UserDefinedLiteral, InitListExpr>(Source) &&
         isCarrier(Source->getType(), Callee, Adopted) && readCall(*Source);
}

/// Both `sizeof text` and `sizeof text - 1` are in common use.
bool Reader::readSize(const Expr &Argument) {
  Expr::EvalResult Size;
  if (!Argument.getType()->isIntegerType() ||
      !Argument.EvaluateAsRValue(Size, Callee.getASTContext()) ||
      Size.HasSideEffects || !Size.Val.isInt())
    return false;
  uint64_t Given = Size.Val.getInt().getLimitedValue();
  addToKey(Given);
  uint64_t Length = Literal->getLength(), Unit = Literal->getCharByteWidth();
  return IsSized = llvm::is_contained(
             std::array{Length, Length + 1, Length * Unit, (Length + 1) * Unit},
             Given);
}

bool Reader::readCall(const Expr &Call) {
  const FunctionDecl *Function = calleeOf(Call);
  addToKey(Function);
  addToKey(Call.getType().getCanonicalType().getAsOpaquePtr());

  SmallVector<const Expr *, 4> Arguments;
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&Call)) {
    llvm::append_range(Arguments, Construction->arguments());
    // Its own parameters have no names and no defaults.
    if (auto Base = Construction->getConstructor()->getInheritedConstructor())
      Function = Base.getConstructor();
  } else if (const auto *Plain = dyn_cast<CallExpr>(&Call)) {
    llvm::append_range(Arguments, Plain->arguments());
  } else {
    llvm::append_range(Arguments, cast<InitListExpr>(Call).inits());
  }

  // An object with members is one more argument, and may hold a seed.
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function);
  bool HasState = Method && isa<CallExpr>(Call) && Method->isInstance() &&
                  !Method->getParent()->isEmpty();
  if (const auto *Plain = dyn_cast<CallExpr>(&Call); Plain && Method) {
    const auto *Access =
        dyn_cast<MemberExpr>(Plain->getCallee()->IgnoreParenImpCasts());
    const Expr *Object = Access ? Access->getBase() : nullptr;
    if (isa<CXXOperatorCallExpr>(Call)) {
      Object = Arguments.front();
      Arguments.erase(Arguments.begin());
    }
    if (Access && Method->isStatic())
      discardFirstChild(*Access);
    else if (Object)
      Result.HasEffect |= Object->HasSideEffects(Callee.getASTContext());
  }

  size_t KeySize = Key.size();
  const auto *Text = llvm::find_if(Arguments, [&](const Expr *Argument) {
    Key.resize(KeySize);
    return readText(*Argument);
  });
  if (Text == Arguments.end()) {
    SawText |= llvm::any_of(Arguments, [&](const Expr *Argument) {
      return isText(Argument->getType(), Callee, Adopted);
    });
    return false;
  }

  // A carrier has brought its own size.
  bool MayHaveSize = !(*Text)->getType()->isRecordType();
  for (unsigned I = 0; I != Arguments.size(); ++I) {
    if (&Arguments[I] == Text || Arguments[I]->isDefaultArgument())
      continue;
    bool IsSeed = Function && !isa<UserDefinedLiteral>(Call) &&
                  I < Function->getNumParams() &&
                  isSeed(*Function->getParamDecl(I));
    if (IsSeed || !std::exchange(MayHaveSize, false) ||
        !readSize(*Arguments[I]))
      return false;
  }
  return !HasState;
}

void Reader::addUnit(const llvm::APSInt &Unit) {
  UnitSize = Unit.getBitWidth() / 8;
  Units.push_back(Unit.getZExtValue());
}

bool Reader::readArrayIn(const APValue &Value, QualType T) {
  if (Value.isArray() && pointsToCharacters(T)) {
    for (unsigned I = 0; I != Value.getArrayInitializedElts(); ++I)
      addUnit(Value.getArrayInitializedElt(I).getInt());
    return true;
  }
  return Value.isStruct() &&
         llvm::any_of(T->getAsCXXRecordDecl()->fields(), [&](auto *Field) {
           return readArrayIn(Value.getStructField(Field->getFieldIndex()),
                              Field->getType());
         });
}

bool Reader::readTemplateArguments() {
  const TemplateArgumentList *List = Callee.getTemplateSpecializationArgs();
  if (!List || Callee.getNumParams() != 0 || List->size() == 0)
    return false;
  const TemplateArgument &Last = List->asArray().back();
  if (Last.getKind() == TemplateArgument::Pack &&
      Callee.getLiteralIdentifier()) {
    for (const TemplateArgument &Unit : Last.pack_elements())
      addUnit(Unit.getAsIntegral());
    return IsSized = true;
  }
  const auto *Object = Last.getKind() == TemplateArgument::Declaration
                           ? dyn_cast<TemplateParamObjectDecl>(Last.getAsDecl())
                           : nullptr;
  return Object && List->size() == 1 &&
         readArrayIn(Object->getValue(), Object->getType());
}

std::optional<std::string> Reader::text() {
  for (unsigned I = 0; Literal && I != Literal->getLength(); ++I)
    Units.push_back(Literal->getCodeUnit(I));
  if (Literal)
    UnitSize = Literal->getCharByteWidth();
  if (!IsSized)
    Units.erase(llvm::find(Units, 0U), Units.end());

  std::string Text;
  if (UnitSize == 1)
    return std::string(Units.begin(), Units.end());
  if (UnitSize == 2)
    return llvm::convertUTF16ToUTF8String(
               std::vector<llvm::UTF16>(Units.begin(), Units.end()), Text)
               ? std::optional(Text)
               : std::nullopt;
  for (uint32_t Unit : Units) {
    char Bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT], *End = Bytes;
    if (!llvm::ConvertCodePointToUTF8(Unit, End))
      return std::nullopt;
    Text.append(Bytes, End);
  }
  return Text;
}

CallText::CallText(const Expr &Call, const AdoptedFunctions &Adopted) {
  Reader Read(*calleeOf(Call), Adopted, *this);
  if (!Read.readCall(Call) && !Read.readTemplateArguments()) {
    Is = Read.SawText ? Unchecked : None;
    return;
  }
  std::optional<std::string> Decoded = Read.text();
  Is = Decoded ? Literal : Unchecked;
  Text = std::move(Decoded).value_or("");
}

bool mayTakeText(const FunctionDecl &Function,
                 const AdoptedFunctions &Adopted) {
  // `hash()` in C says nothing of its parameters.
  return Function.getDescribedFunctionTemplate() || !Function.hasPrototype() ||
         llvm::any_of(Function.parameters(), [&](const ParmVarDecl *Parameter) {
           QualType T = Parameter->getType().getNonReferenceType();
           return T->isDependentType() || isText(T, Function, Adopted) ||
                  (T->isRecordType() && T->isIncompleteType());
         });
}

} // namespace consthash
