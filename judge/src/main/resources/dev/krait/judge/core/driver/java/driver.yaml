runtime:
  - krait/KraitCalls.java
  - krait/KraitClasses.java
  - krait/KraitMember.java
  - krait/KraitOutput.java
  - krait/KraitReader.java
  - krait/KraitRuntime.java
  - krait/KraitSolution.java
  - krait/KraitWriter.java
  - krait/nodes/ListNode.java
  - krait/nodes/TreeNode.java
  - javafx/util/Pair.java
# On-demand imports yield to the solution's own classes and single imports.
imports:
  - java.io.*
  - java.math.*
  - java.text.*
  - java.time.*
  - java.util.*
  - java.util.concurrent.*
  - java.util.concurrent.atomic.*
  - java.util.function.*
  - java.util.regex.*
  - java.util.stream.*
  - javafx.util.*
  - krait.nodes.*
entry: krait/KraitDriver.java
detect: '\b(?:class|record)\s+{{class}}\b{{#function}}|[\w>\]]\s+{{id}}\s*\([^()]*\)\s*[{]{{/function}}'
requires: '{{#methods}}{{id}} {{/methods}}'
reserved: >-
  abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while
types:
  {int: int, long: long, double: double, boolean: boolean, char: char, String: String, ListNode: ListNode,
   TreeNode: TreeNode, array: "%s[]", list: "List<%s>", void: void}
types_in_lists: {int: Integer, long: Long, double: Double, boolean: Boolean, char: Character}
call: |
  package krait;

  public final class KraitDriver {
      public static void main(String[] arguments) throws Exception {
          {{#function}}
          KraitCalls.function(new KraitMember("{{type}}", "{{name}}", "{{id}}"{{#parameters}}, "{{type}}"{{/parameters}}), {{result}}).run();
          {{/function}}
          {{#design}}
          KraitCalls.design(
                  new KraitMember("", "{{class}}", "{{class}}"{{#constructor}}, "{{type}}"{{/constructor}}),
                  {{#methods}}
                  new KraitMember("{{type}}", "{{name}}", "{{id}}"{{#parameters}}, "{{type}}"{{/parameters}}){{comma}}
                  {{/methods}}
          ).run();
          {{/design}}
      }
  }
starter: |
  {{#ListNode}}
  // public class ListNode {
  //     int val;
  //     ListNode next;
  //     ListNode() {}
  //     ListNode(int val) { ... }
  //     ListNode(int val, ListNode next) { ... }
  // }
  {{/ListNode}}
  {{#TreeNode}}
  // public class TreeNode {
  //     int val;
  //     TreeNode left;
  //     TreeNode right;
  //     TreeNode() {}
  //     TreeNode(int val) { ... }
  //     TreeNode(int val, TreeNode left, TreeNode right) { ... }
  // }
  {{/TreeNode}}
  class {{class}} {
      {{#design}}
      public {{class}}({{#constructor}}{{type}} {{id}}{{comma}}{{/constructor}}) {

      }

      {{/design}}
      {{#methods}}
      public {{type}} {{id}}({{#parameters}}{{type}} {{id}}{{comma}}{{/parameters}}) {

      }
      {{^last}}

      {{/last}}
      {{/methods}}
  }
export:
  before: >-
    import java.math.*; import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; import krait.nodes.*;
  files:
    krait/KraitDriver.java: '{{call}}'
    Main.java: |
      public class Main {
          public static void main(String[] arguments) throws Exception {
              krait.KraitDriver.main(arguments);
          }
      }
