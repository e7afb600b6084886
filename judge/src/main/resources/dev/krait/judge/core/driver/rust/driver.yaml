runtime: [krait_runtime.rs]
includes_submission: true
edits:
  # An included file can have no inner attributes or documentation.
  - {replace: '^#!\[(?:allow|warn|deny|forbid)\(.*\)]', with: ''}
  - {replace: '^(/[/*])!', with: '$1 '}
entry: krait_driver.rs
detect: '\bimpl\s+{{class}}\b'
requires: '{{class}}{{#methods}} {{id}}{{/methods}}'
cases: {function: snake, method: snake, parameter: snake}
reserved: >-
  abstract as async await become box break const continue crate do dyn else enum extern false final fn for if impl in
  let loop macro match mod move mut new override priv pub ref return self Self static struct super trait true try type
  typeof unsafe unsized use virtual where while yield
types:
  {int: i32, long: i64, double: f64, boolean: bool, char: char, String: String, ListNode: Option<Box<ListNode>>,
   TreeNode: Option<Rc<RefCell<TreeNode>>>, array: "Vec<%s>"}
call: |
  #![allow(warnings)]

  mod krait_runtime;

  use krait_runtime::{offered::*, Json, Reader};

  // The call is in the solution's module, where its private methods can be reached.
  mod solution {
      use crate::krait_runtime::offered::*;

      include!("{{submission}}");
      {{#ListNode}}
      crate::krait_list!(ListNode);
      {{/ListNode}}
      {{#TreeNode}}
      crate::krait_tree!(TreeNode);
      {{/TreeNode}}

      pub fn krait_answer(krait_input: &mut crate::Reader, krait_json: &mut String) {
          {{#function}}
          {{#parameters}}
          let mut krait_{{index}}: {{type}} = krait_input.next_value();
          {{/parameters}}
          let krait_result = Solution::{{id}}({{#parameters}}{{#changed}}&mut {{/changed}}krait_{{index}}{{comma}}{{/parameters}});
          {{#void}}
          let krait_result = krait_{{result}};
          {{/void}}
          crate::Json::write(&krait_result, krait_json);
          std::mem::forget(krait_result);
          {{/function}}
          {{#design}}
          crate::krait_runtime::design(
              krait_input,
              krait_json,
              |krait_input| {{class}}::new({{#constructor}}krait_input.next_value::<{{type}}>(){{comma}}{{/constructor}}),
              |krait_object, krait_name, krait_input, krait_json| match krait_name {
                  {{#methods}}
                  "{{name}}" => crate::Json::write(&{{class}}::{{id}}(krait_object{{#parameters}}, krait_input.next_value::<{{type}}>(){{/parameters}}), krait_json),
                  {{/methods}}
                  _ => panic!("the input calls a method that the signature does not have"),
              },
          );
          {{/design}}
      }
  }

  fn main() {
      krait_runtime::run(solution::krait_answer);
  }
starter: |
  {{#ListNode}}
  // pub struct ListNode {
  //     pub val: i32,
  //     pub next: Option<Box<ListNode>>,
  // }
  // ListNode::new(val) makes one.
  {{/ListNode}}
  {{#TreeNode}}
  // pub struct TreeNode {
  //     pub val: i32,
  //     pub left: Option<Rc<RefCell<TreeNode>>>,
  //     pub right: Option<Rc<RefCell<TreeNode>>>,
  // }
  // TreeNode::new(val) makes one.
  use std::cell::RefCell;
  use std::rc::Rc;
  {{/TreeNode}}
  {{#design}}
  struct {{class}} {

  }

  // A method may take &mut self instead.
  {{/design}}
  impl {{class}} {
      {{#design}}
      fn new({{#constructor}}{{id}}: {{type}}{{comma}}{{/constructor}}) -> Self {

      }

      {{/design}}
      {{#methods}}
      {{^design}}pub {{/design}}fn {{id}}({{#design}}&self{{#parameters}}, {{id}}: {{type}}{{/parameters}}{{/design}}{{^design}}{{#parameters}}{{id}}: {{#changed}}&mut {{/changed}}{{type}}{{comma}}{{/parameters}}{{/design}}){{^void}} -> {{type}}{{/void}} {

      }
      {{^last}}

      {{/last}}
      {{/methods}}
  }
