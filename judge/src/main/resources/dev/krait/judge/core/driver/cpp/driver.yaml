runtime: [krait_prelude.h, krait_runtime.h, krait_calls.h, krait_list.h, krait_tree.h]
unless_defined:
  krait_list.h: '\b(?:struct|class)\s+ListNode\s*(?:final\s*)?[:{]|\busing\s+ListNode\s*=|(?:}\s*|\btypedef\b[^;{]{0,99})\bListNode\s*;'
  krait_tree.h: '\b(?:struct|class)\s+TreeNode\s*(?:final\s*)?[:{]|\busing\s+TreeNode\s*=|(?:}\s*|\btypedef\b[^;{]{0,99})\bTreeNode\s*;'
edits:
  # A lambda that calls itself through an explicit "this" is C++23, which LeetCode has and GCC before 14 lacks.
  - {replace: '=(\s*\[[^]]*]\s*\(\s*)this\b', with: '= krait::KraitRecursion() +$1'}
options: [-include, ./krait_prelude.h]
includes_submission: true
entry: krait_driver.cpp
# The definition of the class, as opposed to a forward declaration.
detect: '\b(?:class|struct)\s+{{class}}\s*(?:final\s*)?[:{]'
requires: '{{class}}{{#methods}} {{id}}{{/methods}}'
reserved: >-
  alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t char16_t char32_t class
  co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default
  delete do double dynamic_cast else enum EOF errno explicit export extern false float for friend goto if inline int
  linux long main mutable namespace new noexcept not not_eq NULL nullptr operator or or_eq private protected public
  register reinterpret_cast requires return short signed sizeof static static_assert static_cast string struct switch
  template this thread_local throw true try typedef typeid typename typeof union unix unsigned using vector virtual void
  volatile wchar_t while xor xor_eq
types:
  {int: int, long: long long, double: double, boolean: bool, char: char, String: string, ListNode: ListNode*,
   TreeNode: TreeNode*, array: "vector<%s>", void: void}
call: |
  #include "krait_calls.h"

  #include "{{submission}}"

  krait::KraitText krait::krait_answer() {
      KraitCalls krait_calls;
      {{#function}}
      {{#parameters}}
      auto &krait_{{index}} = krait_calls.krait_read<{{type}}>();
      {{/parameters}}
      {{^void}}krait_calls.krait_write({{/void}}(new ::Solution())->{{id}}({{#parameters}}krait_{{index}}{{comma}}{{/parameters}}){{^void}}){{/void}};
      {{#void}}
      krait_calls.krait_write(krait_{{result}});
      {{/void}}
      {{/function}}
      {{#design}}
      krait_calls.krait_begin();
      {{#constructor}}
      auto &krait_{{index}} = krait_calls.krait_read<{{type}}>();
      {{/constructor}}
      auto *krait_object = new ::{{class}}({{#constructor}}krait_{{index}}{{comma}}{{/constructor}});
      while (krait_calls.krait_advance()) {
          {{#methods}}
          if (krait_calls.krait_is("{{name}}")) {
              {{#parameters}}
              auto &krait_{{index}} = krait_calls.krait_read<{{type}}>();
              {{/parameters}}
              {{^void}}krait_calls.krait_write({{/void}}krait_object->{{id}}({{#parameters}}krait_{{index}}{{comma}}{{/parameters}}){{^void}}){{/void}};
          }
          {{/methods}}
      }
      {{/design}}
      return krait_calls.krait_json;
  }
starter: |
  {{#ListNode}}
  // struct ListNode {
  //     int val;
  //     ListNode *next;
  //     ListNode(int val = 0, ListNode *next = nullptr);
  // };
  {{/ListNode}}
  {{#TreeNode}}
  // struct TreeNode {
  //     int val;
  //     TreeNode *left;
  //     TreeNode *right;
  //     TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr);
  // };
  {{/TreeNode}}
  class {{class}} {
  public:
      {{#design}}
      {{class}}({{#constructor}}{{type}}{{#sequence}}&{{/sequence}} {{id}}{{comma}}{{/constructor}}) {

      }

      {{/design}}
      {{#methods}}
      {{type}} {{id}}({{#parameters}}{{type}}{{#sequence}}&{{/sequence}} {{id}}{{comma}}{{/parameters}}) {

      }
      {{^last}}

      {{/last}}
      {{/methods}}
  };
export:
  before: '#include "krait_calls.h"'
  after: '#include "krait_driver.h"'
  submission: krait_prelude.h
  files:
    krait_driver.h: |
      // Krait includes a solution in a driver of its own, and then this one is left out.
      #if __INCLUDE_LEVEL__ == 1
      {{call}}
      #endif
