// The build compiles this file to grammar.js. No choice re-reads more than a name, and bare names
// stop at keywords, so parsing time is linear in the rule's length.

{{
import { fold, sectionPath } from '../text.js';
}}

{
  let depth = 0;
  const span = () => ({ start: range().start, end: range().end });
  const group = (kind, operands) =>
    operands.length === 1 ? operands[0] : { kind, operands, span: span() };
  const bound = (value, inclusive) => ({ value: value.number, inclusive });
  const descend = () => {
    if (++depth > options.maxDepth) error(`A rule may nest at most ${options.maxDepth} levels deep.`);
    return true;
  };
}

Rule = _ @Or _

Or = operands:And|1.., _ OR _| { return group('or', operands); }

And = operands:Term|1.., _ AND _| { return group('and', operands); }

Term
  = NOT &{ return descend(); } _ operand:Term { depth--; return { kind: 'not', operand, span: span() }; }
  / "(" &{ return descend(); } _ rule:Or _ ")" { depth--; return rule; }
  / HAS _ attribute:Attribute { return { kind: 'has', attribute, span: span() }; }
  / IN _ SECTION _ typed:Text {
      const path = sectionPath(typed);
      if (!path) error('Name a section by its path, such as "lighting/pendants".');
      return { kind: 'section', path, span: span() };
    }
  / attribute:Attribute _ comparison:Comparison {
      const { negated, ...test } = comparison;
      const leaf = { ...test, attribute, span: span() };
      return negated ? { kind: 'not', operand: leaf, span: span() } : leaf;
    }

Comparison
  = DIFFERS _ value:Value { return { kind: 'equals', values: [value], negated: true }; }
  / EQUALS _ value:Value { return { kind: 'equals', values: [value] }; }
  / inclusive:BELOW _ max:Number { return { kind: 'range', min: null, max: bound(max, inclusive) }; }
  / inclusive:ABOVE _ min:Number { return { kind: 'range', min: bound(min, inclusive), max: null }; }
  / NOT _ test:WordComparison { return { ...test, negated: true }; }
  / WordComparison

WordComparison
  = IN _ "(" _ values:Value|1.., _ "," _| _ ("," _)? ")" { return { kind: 'equals', values }; }
  / BETWEEN _ min:Number _ AND _ max:Number {
      if (min.number > max.number) {
        error(`Nothing lies between ${min.folded} and ${max.folded}. Put the smaller number first.`);
      }
      return { kind: 'range', min: bound(min, true), max: bound(max, true) };
    }
  / CONTAINS _ folded:Fragment { return { kind: 'contains', folded }; }
  / STARTS _ WITH _ folded:Fragment { return { kind: 'startsWith', folded }; }
  / ENDS _ WITH _ folded:Fragment { return { kind: 'endsWith', folded }; }

Attribute = name:Name { return { id: fold(name), name, span: span() }; }

Name "an attribute name"
  = "`" parts:("``" { return '`'; } / [^`])* "`" { return parts.join(''); }
  / "`" { error('This ` is never closed.'); }
  / !Reserved @$([\p{L}_]u WordCharacter*)

Value
  = Number
  / text:Text { return { folded: fold(text), number: null }; }
  / Boolean

Boolean "text in quotes" = ("true"i / "false"i) End { return { folded: fold(text()), number: null }; }

Fragment = text:Text { return fold(text) || error('This text is empty, so it would match everything.'); }

Number "a number"
  = [+\-−]? (Digit+ ("." Digit+)? / "." Digit+) End {
      const folded = text().replace('−', '-');
      const number = Number(folded);
      return Number.isFinite(number) ? { folded, number } : error('This number is too large.');
    }

// Word processors pair quotes in many ways, so any curly quote closes any other.
Text "text in quotes"
  = '"' parts:(Escape / [^"])* '"' { return parts.join(''); }
  / "'" parts:(Escape / [^'])* "'" { return parts.join(''); }
  / [“”„] parts:(Escape / [^“”"])* [“”"] { return parts.join(''); }
  / [‘’‚] parts:(Escape / [^‘’'])* [‘’'] { return parts.join(''); }
  / [«»] parts:(Escape / [^«»])* [«»] { return parts.join(''); }
  / [‹›] parts:(Escape / [^‹›])* [‹›] { return parts.join(''); }
  / ["'“”„‘’‚«»‹›] { error('This quote is never closed.'); }

Escape = "\\" @[\\"'“”‘’«»‹›]

Reserved = AND / OR / NOT / HAS / IN

AND "`and`" = "and"i End
OR "`or`" = "or"i End
NOT "`not`" = "not"i End
HAS "`has`" = "has"i End
IN "`in`" = "in"i End
SECTION "`section`" = "section"i End
BETWEEN "`between`" = "between"i End
CONTAINS "`contains`" = "contains"i End
STARTS "`starts with`" = "starts"i End
ENDS "`ends with`" = "ends"i End
WITH "`with`" = "with"i End
EQUALS "`=`" = "==" / "="
DIFFERS "`!=`" = "!=" / "<>" / "≠"
BELOW "`<`" = ("<=" / "≤") { return true; } / "<" { return false; }
ABOVE "`>`" = (">=" / "≥") { return true; } / ">" { return false; }

End = !WordCharacter
WordCharacter = [\p{L}\p{N}\p{M}_]u
Digit = [0-9]
_ "space" = [\p{White_Space}\u200b\ufeff]u*
