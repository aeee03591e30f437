#include "tool/catalog/MustExist.h"
#include "tool/catalog/Lookalike.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

/// Beyond this many missing names the cause is seldom typing, and a wide search
/// for each would take long. The rest get a narrow one.
static constexpr size_t WideSearches = 50;
static constexpr size_t NarrowEdits = 2;

/// LLVM would accept these, match nothing, and so turn the check off.
static Error refuseBlindGlob(StringRef Glob) {
  for (size_t I = 0; I < Glob.size(); ++I) {
    if (Glob[I] == '{')
      return errorAt({}, quoteText(Glob) +
                             " is not a valid glob: for {a,b} "
                             "repeat --must-exist, and for a brace write \\{");
    if (Glob[I] == '\\' && ++I == Glob.size())
      return errorAt({}, quoteText(Glob) +
                             " is not a valid glob: it ends in a backslash");
  }
  return Error::success();
}

Error MustExist::addGlob(StringRef Glob) {
  if (Error Failure = refuseBlindGlob(Glob))
    return Failure;
  // A canonical path has no capitals, so a glob that kept its own would be
  // blind.
  StringRef Lowered = StringRef(Glob.lower()).copy(GlobTexts);
  for (auto [Text, List] :
       {std::pair(Glob, &Globs), std::pair(Lowered, &PathGlobs)}) {
    Expected<GlobPattern> Pattern = GlobPattern::create(Text);
    if (!Pattern) {
      consumeError(Pattern.takeError());
      return errorAt({}, quoteText(Glob) + " is not a valid glob");
    }
    List->push_back(std::move(*Pattern));
  }
  return Error::success();
}

const Name *MustExist::findListed(const Name &Wanted) const {
  auto First = All.Table.find(Wanted.space(), Wanted.Value);
  return First && *First < All.listed().size() ? &All.Table[*First] : nullptr;
}

/// Each accent is three edits, so the search by edits would soon give up.
const Name *MustExist::findDecomposed(const Name &Wanted) const {
  if (isASCII(Wanted.Text))
    return nullptr;
  std::string Canonical = canonicalPath(Wanted.Text);
  const Name *Found = find_if(All.listed(), [&](const Name &Listed) {
    return !isASCII(Listed.Text) &&
           mayDifferByDecomposition(Canonical, canonicalPath(Listed.Text));
  });
  return Found == All.listed().end() ? nullptr : Found;
}

const std::string &MustExist::adviceFor(const Name &Missing) {
  auto [Entry, IsNew] = Advice.try_emplace({Missing.Algo, Missing.Text});
  std::string &Words = Entry->second;
  if (!IsNew || All.listed().empty())
    return Words;

  const Algorithm &ListedAlgo = *All.listed().front().Algo;
  const Name *Nearest = findListed({ListedAlgo, Missing.Text});
  if (!Nearest && Advice.size() <= WideSearches)
    Nearest = findDecomposed(Missing);
  if (!Nearest) {
    if (!Nearby)
      Nearby.emplace(All.listed());
    size_t Edits = (Missing.Text.size() + 2) / 3;
    if (Advice.size() > WideSearches)
      Edits = std::min(Edits, NarrowEdits);
    Nearest = Nearby->nearest(Missing.Text, Edits);
  }
  if (!Nearest)
    return Words;

  // The right text is not enough if this macro would give it another value.
  std::string Fix = quoteText(Nearest->Text);
  if (!findListed({*Missing.Algo, Nearest->Text}))
    Fix = (ListedAlgo.Macro + "(" + Fix + "), as those are hashed with " +
           ListedAlgo.Name)
              .str();
  std::string Difference = describeHiddenDifference(
      canonicalPath(Missing.Text), canonicalPath(Nearest->Text));
  return Words = "; did you mean " + Fix + (Difference.empty() ? "?" : "? ") +
                 Difference;
}

bool MustExist::reportIfMissing(const Name &Used, const Place &Where) {
  if (Globs.empty() || findListed(Used))
    return false;
  std::string Canonical = Used.canonicalText();
  if (none_of(Used.Algo->isPath() ? PathGlobs : Globs,
              [&](const GlobPattern &Glob) { return Glob.match(Canonical); }))
    return false;
  reportError(Where, quoteText(Used.Text) + " is in no list or asset folder" +
                         adviceFor(Used));
  return true;
}

} // namespace consthash
