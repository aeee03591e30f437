// std::make_index_sequence, without the standard library.
#ifndef CONSTHASH_DETAIL_TABLE_INDICES_H
#define CONSTHASH_DETAIL_TABLE_INDICES_H

namespace consthash {
namespace detail {

template <unsigned... Indices> struct indices {
  // Twice as many, and then those of `Odd`, which is none or one.
  template <unsigned... Odd>
  using doubled =
      indices<Indices..., (sizeof...(Indices) + Indices)..., Odd...>;
};

// `type` has the indices from 0 to Size - 1.
template <unsigned Size, bool IsOdd = Size % 2 != 0> struct indices_below {
  using type = typename indices_below<Size / 2>::type::template doubled<>;
};
template <unsigned Size> struct indices_below<Size, true> {
  using type =
      typename indices_below<Size / 2>::type::template doubled<Size - 1>;
};
template <> struct indices_below<0> { using type = indices<>; };

// The indices of an array whose elements must be initialised one by one, or
// none if a loop can assign them.
template <class Element, unsigned Size>
using indices_to_copy =
    typename indices_below<__is_trivially_constructible(Element) &&
                                   __is_trivially_assignable(Element &,
                                                             const Element &)
                               ? 0
                               : Size>::type;

} // namespace detail
} // namespace consthash

#endif
