runtime: [krait_runtime.js, krait_calls.js, krait_offered.js]
entry: krait_driver.js
detect: '\b(?:class|function)\s+{{class}}\b|\b{{class}}\s*=\s*(?:class\b|function\b|\(){{#function}}|\bfunction\s+{{id}}\b|\b{{id}}\s*=(?!=|\s*require\b){{/function}}'
# A method may have a reserved name.
requires: '{{#function}}{{id}}{{/function}}{{#design}}{{class}}{{#methods}} {{name}}{{/methods}}{{/design}}'
reserved: >-
  arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof var void while with yield
types:
  {int: number, long: number, double: number, boolean: boolean, char: character, String: string, ListNode: ListNode,
   TreeNode: TreeNode, array: "%s[]", void: void}
call: |
  const calls = require('./krait_calls.js');

  {{#function}}
  calls.runFunction('{{submission}}', '{{id}}', [{{#parameters}}'{{kind}}'{{comma}}{{/parameters}}], '{{kind}}', {{#void}}{{result}}{{/void}}{{^void}}null{{/void}});
  {{/function}}
  {{#design}}
  calls.runDesign('{{submission}}', '{{class}}', [{{#constructor}}'{{kind}}'{{comma}}{{/constructor}}], {
    {{#methods}}
    {{name}}: [[{{#parameters}}'{{kind}}'{{comma}}{{/parameters}}], '{{kind}}'],
    {{/methods}}
  });
  {{/design}}
starter: |
  {{#ListNode}}
  // function ListNode(val = 0, next = null) {
  //     this.val = val;
  //     this.next = next;
  // }
  {{/ListNode}}
  {{#TreeNode}}
  // function TreeNode(val = 0, left = null, right = null) {
  //     this.val = val;
  //     this.left = left;
  //     this.right = right;
  // }
  {{/TreeNode}}
  {{#design}}
  /**
   {{#constructor}}
   * @param {{{type}}} {{id}}
   {{/constructor}}
   */
  var {{class}} = function({{#constructor}}{{id}}{{comma}}{{/constructor}}) {

  };

  {{/design}}
  {{#methods}}
  /**
   {{#parameters}}
   * @param {{{type}}} {{id}}{{#changed}} Change it in place.{{/changed}}
   {{/parameters}}
   * @return {{{type}}}
   */
  {{#design}}{{class}}.prototype.{{name}}{{/design}}{{^design}}var {{id}}{{/design}} = function({{#parameters}}{{id}}{{comma}}{{/parameters}}) {

  };
  {{^last}}

  {{/last}}
  {{/methods}}
export: {files: {main.js: '{{call}}'}}
